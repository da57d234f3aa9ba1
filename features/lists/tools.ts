import { z } from 'zod';
import { ask, asksToDelete, asksToDeleteWhole, builtinTool, describedAs, type Tool, type ToolCall } from '#agent/index';
import type { Db } from '#db/database';
import { formatList } from '#language/formats';
import { oneLine } from '#language/sentence';
import { refuse } from '#protocol/index';
import { type Speaker, soundingLike } from './alike.ts';
import { asRequested, findItem, findList, resembling } from './find.ts';
import { say } from './grammar.ts';
import { isGrocery } from './items.ts';
import { checkItemLength, checkNameLength, MAX_ITEMS, MAX_LISTS } from './limits.ts';
import { itemKey, listName, SHOPPING, TO_DO, wordsFor } from './names.ts';
import type { List } from './protocol.ts';
import { nearMatches, whatName, whichItems, whichList } from './questions.ts';
import { deleteItems, deleteList, everyItem, insertItems, insertList, listLists, lockedLists } from './store.ts';
import { about, spoken, textsOf } from './wording.ts';

const list = z.string().nullish().describe('Such as "shopping" or "to-do". Leave out if the user named none.');
const items = z.array(z.string()).describe('One entry for each item.');

/** A call, for a question to go on from. */
interface ListCall extends ToolCall {
  arguments: { list?: string | null; items?: string[] };
}

const namesOf = (lists: List[]): string[] => lists.map(({ name }) => name);
const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

function checkedItems({ tool, arguments: { items: given = [], list: name } }: ListCall, language: string): string[] {
  if (given.length > MAX_ITEMS) refuse(say(language, 'too_many_items', { most: MAX_ITEMS }));
  const texts = given.map(oneLine).filter(Boolean);
  if (texts.length === 0) ask(...whichItems(tool, name, language));
  for (const text of texts) checkItemLength(text, language);
  return [...new Map(texts.map((text) => [itemKey(text), text])).values()];
}

/** The stored name of the list that a call names, whether there is one yet or not. */
function givenName(lists: List[], call: ListCall, speaker: Speaker): string | undefined {
  const { list: given } = call.arguments;
  const found = given ? findList(lists, given, speaker.language) : undefined;
  if (found) return found.name;
  const name = listName(given, speaker.language);
  return name && (soundingLike(name, lists, call, speaker) ?? name);
}

function onlyName(lists: List[], call: ListCall, language: string): string {
  if (lists.length > 1) ask(...whichList(namesOf(lists), call, language));
  return lists[0]?.name ?? refuse(say(language, 'no_lists'));
}

function existingList(lists: List[], call: ListCall, speaker: Speaker): List {
  const { language } = speaker;
  const name = givenName(lists, call, speaker) ?? onlyName(lists, call, language);
  return lists.find((one) => one.name === name) ?? refuse(about('no_such_list', name, [], language));
}

async function newList(db: Db, lists: List[], name: string, language: string): Promise<List> {
  checkNameLength(name, language);
  if (lists.length >= MAX_LISTS) refuse(say(language, 'too_many_lists', { most: MAX_LISTS }));
  await insertList(db, name);
  return { name, items: [], ticked: [] };
}

function defaultName(lists: List[], texts: string[], call: ListCall, language: string): string {
  if (texts.every((text) => isGrocery(text, language))) return SHOPPING;
  return lists.length === 0 ? ask(...whichList([SHOPPING, TO_DO], call, language)) : onlyName(lists, call, language);
}

const add = builtinTool({
  name: 'list_add',
  // "Add milk" may go on with "to the party list".
  sentence: { mayEndEarly: /\blist\W*$/i },
  description: 'Add items to a list. Makes the list if it is new.',
  input: z.object({ items, list }),
  effect: 'change',
  ifMisheard: 'creates',
  describe: describedAs('features/lists/language', 'shall_add'),
  async run(input, context) {
    const { db, language } = context;
    const call = { tool: 'list_add', arguments: input };
    const texts = checkedItems(call, language);
    const lists = await lockedLists(db);
    const wanted = givenName(lists, call, context) ?? defaultName(lists, texts, call, language);
    const {
      name,
      items: entries,
      ticked,
    } = findList(lists, wanted, language) ?? (await newList(db, lists, wanted, language));

    const keys = new Set(textsOf(entries).map(itemKey));
    const added = texts.filter((text) => !keys.has(itemKey(text)));
    const present = texts.filter((text) => keys.has(itemKey(text)));
    // What was ticked off is wanted again, in the new words.
    const again = ticked.filter((entry) => added.some((text) => itemKey(text) === itemKey(entry.text)));
    if (entries.length + ticked.length - again.length + added.length > MAX_ITEMS)
      refuse(say(language, 'too_many_items', { most: MAX_ITEMS }));
    await deleteItems(db, again);
    await insertItems(db, name, added);

    return {
      say: sentences(
        added.length > 0 && about('added', name, added, language),
        present.length > 0 && about(added.length > 0 ? 'already_had' : 'already_has', name, present, language),
      ),
      data: { list: name, added },
    };
  },
});

const read = builtinTool({
  name: 'list_read',
  sentence: { mayEndEarly: true },
  description: 'Read out a list, or check whether it has one item.',
  input: z.object({ list, item: z.string().nullish().describe('Only to check for this item.') }),
  effect: 'read',
  async run(input, context) {
    const { db, language } = context;
    const call = { tool: 'list_read', arguments: input };
    const lists = await listLists(db);
    const given = givenName(lists, call, context);
    if (!given && lists.length === 0) return { say: say(language, 'no_lists') };
    const name = given ?? onlyName(lists, call, language);
    const found = lists.find((one) => one.name === name);
    if (!found) return { say: about('no_such_list_yet', name, [], language) };

    const texts = textsOf(found.items);
    const data = { list: name, items: texts };
    const sought = oneLine(input.item ?? '');
    const shown = sought ? resembling(texts, sought, language) : texts;
    if (shown.length > 0) return { say: about('has', name, shown, language), data };
    return { say: about(sought ? 'not_there' : 'empty', name, [sought], language), data };
  },
});

const remove = builtinTool({
  name: 'list_remove',
  description: 'Take items off a list.',
  input: z.object({ items, list }),
  effect: 'change',
  ifMisheard: 'deletes',
  approval: 'after-outside-text',
  askedFor: (input, words) => asksToDelete(input.items, words),
  describe: describedAs('features/lists/language', 'shall_remove'),
  async run(input, context) {
    const { db, request, language } = context;
    const call = { tool: 'list_remove', arguments: input };
    const texts = checkedItems(call, language).map((text) => asRequested(text, request, language));
    const lists = await lockedLists(db);
    const holding = (): List[] => lists.filter((each) => texts.some((text) => findItem(each, text, language)));
    const alike = (): List[] => lists.filter((each) => nearMatches(texts, each.name, textsOf(each.items), language));
    const likely = givenName(lists, call, context) ? lists : [holding(), alike()].find((some) => some.length > 0);
    const target = existingList(likely ?? lists, call, context);
    const { name } = target;

    const matches = texts.map((text) => findItem(target, text, language));
    const entries = [...new Set(matches)].filter((entry) => entry !== undefined);
    const missing = texts.filter((_text, index) => !matches[index]);
    const near = nearMatches(
      missing,
      name,
      textsOf(target.items.filter((entry) => !entries.includes(entry))),
      language,
    );
    const unseen = { ...wordsFor(name, language), items: formatList(language, missing, 'or') };
    if (entries.length === 0) {
      const [question, pending] = near ?? whichItems(call.tool, name, language);
      ask(sentences(say(language, 'not_there', unseen), question), pending);
    }
    await deleteItems(db, entries);

    const removed = textsOf(entries);
    return {
      say: sentences(
        about('removed', name, removed, language),
        missing.length > 0 && say(language, 'unseen', unseen),
        near?.[0],
      ),
      data: { list: name, removed },
      ...(near && { pending: near[1] }),
    };
  },
});

const clear = builtinTool({
  name: 'list_clear',
  description: 'Take every item off a list.',
  input: z.object({ list }),
  effect: 'change',
  ifMisheard: 'deletes',
  approval: 'after-outside-text',
  askedFor: (input, words) => asksToDeleteWhole(input.list, words),
  describe: describedAs('features/lists/language', 'shall_clear'),
  async run(input, context) {
    const { db, language } = context;
    const found = existingList(await lockedLists(db), { tool: 'list_clear', arguments: input }, context);
    const [name, entries] = [found.name, everyItem(found)];
    await deleteItems(db, entries);
    const removed = textsOf(entries);
    return {
      say: about(removed.length > 0 ? 'cleared' : 'already_empty', name, removed, language),
      data: { list: name, removed },
    };
  },
});

const create = builtinTool({
  name: 'list_create',
  description: 'Make a new, empty list.',
  input: z.object({ list: z.string().describe('Its name.') }),
  effect: 'change',
  ifMisheard: 'creates',
  describe: describedAs('features/lists/language', 'shall_create'),
  async run(input, context) {
    const { db, language } = context;
    const lists = await lockedLists(db);
    const name = givenName(lists, { tool: 'list_create', arguments: input }, context) ?? ask(...whatName(language));
    const exists = namesOf(lists).includes(name);
    if (!exists) await newList(db, lists, name, language);
    return { say: about(exists ? 'exists' : 'started', name, [], language), data: { list: name } };
  },
});

const discard = builtinTool({
  name: 'list_delete',
  description: 'Delete a whole list.',
  input: z.object({ list }),
  effect: 'change',
  ifMisheard: 'deletes',
  approval: 'after-outside-text',
  askedFor: (input, words) => asksToDeleteWhole(input.list, words),
  describe: describedAs('features/lists/language', 'shall_delete'),
  async run(input, context) {
    const { db, language } = context;
    const found = existingList(await lockedLists(db), { tool: 'list_delete', arguments: input }, context);
    const [name, entries] = [found.name, everyItem(found)];
    await deleteList(db, name);
    const removed = textsOf(entries);
    return { say: about('deleted', name, removed, language), data: { list: name, removed } };
  },
});

const names = builtinTool({
  name: 'list_names',
  sentence: { mayEndEarly: true },
  description: 'Say which lists exist.',
  input: z.object({}),
  effect: 'read',
  async run(_input, { db, language }) {
    const lists = namesOf(await listLists(db));
    const labels = spoken(
      lists.map((name) => wordsFor(name, language).label),
      language,
    );
    return {
      say: say(language, lists.length > 0 ? 'lists' : 'no_lists', { count: lists.length, names: labels }),
      data: { lists },
    };
  },
});

export const listTools: Tool[] = [add, read, remove, clear, create, discard, names];
