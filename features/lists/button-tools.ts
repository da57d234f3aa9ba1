import { z } from 'zod';
import { builtinTool, type Tool } from '#agent/index';
import type { Db } from '#db/database';
import { oneLine } from '#language/sentence';
import { refuse } from '#protocol/index';
import { findList } from './find.ts';
import { say } from './grammar.ts';
import { checkItemLength, checkNameLength, MAX_ITEMS } from './limits.ts';
import { itemKey, listName, wordsFor } from './names.ts';
import type { Item, List } from './protocol.ts';
import { deleteItems, everyItem, lockedLists, renameList, updateItems } from './store.ts';
import { about, textsOf } from './wording.ts';

const FOR_BUTTONS = { effect: 'change', forButtons: true, access: 'owner', approval: 'after-outside-text' } as const;

const words = z.string().trim().min(1);

/** The items that have these ids and are still there, and the list that holds them. */
async function rowsWith(db: Db, ids: string[], language: string): Promise<{ list: List; rows: [Item, ...Item[]] }> {
  for (const list of await lockedLists(db)) {
    const [first, ...others] = everyItem(list).filter(({ id }) => ids.includes(id));
    if (first) return { list, rows: [first, ...others] };
  }
  return refuse(say(language, 'item_gone'));
}

const tick = builtinTool({
  ...FOR_BUTTONS,
  name: 'list_tick',
  description: 'Tick an item off, or put it back.',
  input: z.object({ id: z.guid(), ticked: z.boolean() }),
  async run({ id, ticked }, { db, language }) {
    const { list, rows } = await rowsWith(db, [id], language);
    await updateItems(db, rows, { ticked });
    return {
      say: about(ticked ? 'ticked' : 'unticked', list.name, textsOf(rows), language),
      data: { list: list.name },
    };
  },
});

const edit = builtinTool({
  ...FOR_BUTTONS,
  name: 'list_edit',
  description: 'Give an item other words.',
  input: z.object({ id: z.guid(), text: words }),
  keeps: ['text'],
  async run(input, { db, language }) {
    const text = oneLine(input.text);
    checkItemLength(text, language);
    const { list, rows } = await rowsWith(db, [input.id], language);
    const twin = everyItem(list).find((other) => other.id !== input.id && itemKey(other.text) === itemKey(text));
    if (twin) refuse(about('already_has', list.name, [twin.text], language));
    await updateItems(db, rows, { text });
    const values = { ...wordsFor(list.name, language), from: rows[0].text, to: text };
    return { say: say(language, 'edited', values), data: { list: list.name } };
  },
});

const drop = builtinTool({
  ...FOR_BUTTONS,
  name: 'list_drop',
  description: 'Take these very items off their list.',
  input: z.object({ ids: z.array(z.guid()).min(1).max(MAX_ITEMS).describe('Of items of one list.') }),
  async run({ ids }, { db, language }) {
    const { list, rows } = await rowsWith(db, ids, language);
    await deleteItems(db, rows);
    const removed = textsOf(rows);
    return { say: about('removed', list.name, removed, language), data: { list: list.name, removed } };
  },
});

const rename = builtinTool({
  ...FOR_BUTTONS,
  name: 'list_rename',
  description: 'Give a list another name.',
  input: z.object({ list: z.string().describe('Its exact name.'), name: words }),
  keeps: ['name'],
  async run({ list: from, name: given }, { db, language }) {
    const lists = await lockedLists(db);
    const others = lists.filter(({ name }) => name !== from);
    if (others.length === lists.length) refuse(about('no_such_list', from, [], language));
    const to = listName(given, language) ?? oneLine(given).toLowerCase();
    checkNameLength(to, language);
    const namesake = findList(others, to, language);
    if (namesake) refuse(about('exists', namesake.name, [], language));
    await renameList(db, from, to);
    const values = { ...wordsFor(from, language), to: wordsFor(to, language).label };
    return { say: say(language, 'renamed', values), data: { list: to } };
  },
});

/** What the Lists page does to one row or one list. Words are never matched, so nothing else can be hit. */
export const buttonTools: Tool[] = [tick, edit, drop, rename];
