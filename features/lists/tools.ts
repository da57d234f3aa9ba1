import { z } from 'zod';
import { asksToDelete, asksToDeleteWhole, builtinTool, type Tool } from '#agent/index';
import { lock } from '#agent/tools/lock';
import type { Db } from '#db/database';
import { didYouMean, MAX_OFFERED } from '#language/near-match';
import { counted, listed, oneLine } from '#language/sentence';
import { refuse } from '#protocol/index';
import { asRequested, findItem, findList, resembling } from './find.ts';
import { isGrocery } from './items.ts';
import { itemKey, listName, SHOPPING, TO_DO } from './names.ts';
import type { List } from './protocol.ts';
import { deleteItems, deleteList, insertItems, insertList, listLists } from './store.ts';

export const WHICH_LIST = 'Which list';
export const WHAT_NAME = 'What should the list be called?';

export const MAX_LISTS = 100;
export const MAX_ITEMS = 500;
const MAX_ITEM_CHARS = 200;
const MAX_NAME_CHARS = 60;
const MAX_SPOKEN_ITEMS = 30;
const NO_LISTS = "You don't have any lists yet.";

const list = z.string().nullish().describe('Such as "shopping" or "to-do". Leave out if the user named none.');
const items = z.array(z.string()).describe('One entry for each item.');

const textsOf = (entries: List['items']): string[] => entries.map(({ text }) => text);
const namesOf = (lists: List[]): string[] => lists.map(({ name }) => name);
const askWhich = (names: string[]): never => refuse(`${WHICH_LIST}, ${listed(names, 'or')}?`);

function spoken(texts: string[]): string {
  const unsaid = texts.length - MAX_SPOKEN_ITEMS;
  return listed(unsaid > 0 ? [...texts.slice(0, MAX_SPOKEN_ITEMS), `${unsaid} more`] : texts);
}

function checkedItems(given: string[]): string[] {
  if (given.length > MAX_ITEMS) refuse(`A list can hold ${MAX_ITEMS} items at most.`);
  const texts = given.map(oneLine).filter(Boolean);
  if (texts.length === 0) refuse('Which items?');
  if (texts.some((text) => text.length > MAX_ITEM_CHARS))
    refuse(`An item can have ${MAX_ITEM_CHARS} characters at most.`);
  return [...new Map(texts.map((text) => [itemKey(text), text])).values()];
}

async function lockedLists(db: Db): Promise<List[]> {
  await lock(db, 'lists');
  return listLists(db);
}

function onlyName(lists: List[]): string {
  if (lists.length > 1) askWhich(namesOf(lists));
  return lists[0]?.name ?? refuse(NO_LISTS);
}

function existingList(lists: List[], given: string | null | undefined): List {
  const name = listName(given) ?? onlyName(lists);
  return findList(lists, name) ?? refuse(`You don't have a list called ${name}.`);
}

async function newList(db: Db, lists: List[], name: string): Promise<List> {
  if (name.length > MAX_NAME_CHARS) refuse(`A list's name can have ${MAX_NAME_CHARS} characters at most.`);
  if (lists.length >= MAX_LISTS) refuse(`There are already ${MAX_LISTS} lists. Delete one first.`);
  await insertList(db, name);
  return { name, items: [] };
}

export const quoted = (text: string): string => `"${text}"`;

/** The question about items that are not on the list, if some that are resemble them. */
function offer(missing: string[], texts: string[]): string | undefined {
  const near = missing.map((text) => resembling(texts, text)).filter((found) => found.length > 0);
  const names = [...new Set(near.flat())].slice(0, MAX_OFFERED).map(quoted);
  return names.length > 0 ? didYouMean(names, near.every((found) => found.length === 1) ? 'and' : 'or') : undefined;
}

function defaultName(lists: List[], texts: string[]): string {
  if (texts.every(isGrocery) && !texts.some((text) => text.includes(' the '))) return SHOPPING;
  return lists.length === 0 ? askWhich([SHOPPING, TO_DO]) : onlyName(lists);
}

const add = builtinTool({
  name: 'list_add',
  // "Add milk" may go on with "to the party list".
  sentence: { mayEndEarly: /\blist\W*$/i },
  description: 'Add items to a list. Makes the list if it is new.',
  input: z.object({ items, list }),
  effect: 'change',
  async run(input, { db }) {
    const texts = checkedItems(input.items);
    const lists = await lockedLists(db);
    const wanted = listName(input.list) ?? defaultName(lists, texts);
    const { name, items: entries } = findList(lists, wanted) ?? (await newList(db, lists, wanted));

    const keys = new Set(textsOf(entries).map(itemKey));
    const added = texts.filter((text) => !keys.has(itemKey(text)));
    const present = texts.filter((text) => keys.has(itemKey(text)));
    if (entries.length + added.length > MAX_ITEMS) refuse(`A list can hold ${MAX_ITEMS} items at most.`);
    await insertItems(db, name, added);

    const say = added.length
      ? `Added ${spoken(added)} to your ${name} list.${present.length ? ` It already had ${spoken(present)}.` : ''}`
      : `Your ${name} list already has ${spoken(present)}.`;
    return { say, data: { list: name, added } };
  },
});

const read = builtinTool({
  name: 'list_read',
  sentence: { mayEndEarly: true },
  description: 'Read out a list, or check whether it has one item.',
  input: z.object({ list, item: z.string().nullish().describe('Only to check for this item.') }),
  effect: 'read',
  async run(input, { db }) {
    const lists = await listLists(db);
    const wanted = listName(input.list) ?? (lists.length > 0 ? onlyName(lists) : undefined);
    const found = wanted && findList(lists, wanted);
    if (!found) return { say: wanted ? `You don't have a list called ${wanted} yet.` : NO_LISTS };

    const texts = textsOf(found.items);
    const data = { list: found.name, items: texts };
    const sought = oneLine(input.item ?? '');
    const shown = sought ? resembling(texts, sought) : texts;
    if (shown.length > 0) return { say: `Your ${found.name} list has ${spoken(shown)}.`, data };
    return {
      say: sought ? `I don't see ${sought} on your ${found.name} list.` : `Your ${found.name} list is empty.`,
      data,
    };
  },
});

const remove = builtinTool({
  name: 'list_remove',
  description: 'Take items off a list.',
  input: z.object({ items, list }),
  effect: 'change',
  approval: 'after-outside-text',
  askedFor: (input, words) => asksToDelete(input.items, words),
  async run(input, { db, request }) {
    const texts = checkedItems(input.items).map((text) => asRequested(text, request));
    const lists = await lockedLists(db);
    const holding = lists.filter((each) => texts.some((text) => findItem(each, text)));
    const alike = lists.filter((each) => offer(texts, textsOf(each.items)));
    const likely = listName(input.list) ? lists : [holding, alike].find((some) => some.length > 0);
    const target = existingList(likely ?? lists, input.list);

    const matches = texts.map((text) => findItem(target, text));
    const entries = [...new Set(matches)].filter((entry) => entry !== undefined);
    const missing = texts.filter((_text, index) => !matches[index]);
    const question = offer(missing, textsOf(target.items.filter((entry) => !entries.includes(entry))));
    if (entries.length === 0) {
      refuse(
        `I don't see ${listed(missing, 'or')} on your ${target.name} list. ${question ?? 'What should I take off?'}`,
      );
    }
    await deleteItems(db, entries);

    const removed = textsOf(entries);
    const unseen = missing.length > 0 ? ` I didn't see ${listed(missing, 'or')}. ${question ?? ''}`.trimEnd() : '';
    return {
      say: `Removed ${spoken(removed)} from your ${target.name} list.${unseen}`,
      data: { list: target.name, removed },
    };
  },
});

const clear = builtinTool({
  name: 'list_clear',
  description: 'Take every item off a list.',
  input: z.object({ list }),
  effect: 'change',
  approval: 'after-outside-text',
  askedFor: (input, words) => asksToDeleteWhole(input.list, words),
  async run(input, { db }) {
    const { name, items: entries } = existingList(await lockedLists(db), input.list);
    await deleteItems(db, entries);
    const say = entries.length
      ? `Cleared ${counted(entries.length, 'item')} from your ${name} list.`
      : `Your ${name} list is already empty.`;
    return { say, data: { list: name, removed: textsOf(entries) } };
  },
});

const create = builtinTool({
  name: 'list_create',
  description: 'Make a new, empty list.',
  input: z.object({ list: z.string().describe('Its name.') }),
  effect: 'change',
  async run(input, { db }) {
    const name = listName(input.list) ?? refuse(WHAT_NAME);
    const lists = await lockedLists(db);
    const existing = findList(lists, name);
    if (!existing) await newList(db, lists, name);
    const say = existing ? `You already have a list called ${existing.name}.` : `Started your ${name} list.`;
    return { say, data: { list: existing?.name ?? name } };
  },
});

const discard = builtinTool({
  name: 'list_delete',
  description: 'Delete a whole list.',
  input: z.object({ list }),
  effect: 'change',
  approval: 'after-outside-text',
  askedFor: (input, words) => asksToDeleteWhole(input.list, words),
  async run(input, { db }) {
    const { name, items: entries } = existingList(await lockedLists(db), input.list);
    await deleteList(db, name);
    const held = entries.length ? `, which had ${counted(entries.length, 'item')}` : '';
    return { say: `Deleted your ${name} list${held}.`, data: { list: name, removed: textsOf(entries) } };
  },
});

const names = builtinTool({
  name: 'list_names',
  sentence: { mayEndEarly: true },
  description: 'Say which lists exist.',
  input: z.object({}),
  effect: 'read',
  async run(_input, { db }) {
    const lists = namesOf(await listLists(db));
    return {
      say: lists.length ? `You have ${counted(lists.length, 'list')}: ${spoken(lists)}.` : NO_LISTS,
      data: { lists },
    };
  },
});

export const listTools: Tool[] = [add, read, remove, clear, create, discard, names];
