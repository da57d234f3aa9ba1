import { Conflict, changesTo, type Row, type RowChange, type UndoContext, type UndoHooks } from '#agent/index';
import { lock } from '#agent/tools/lock';
import { formatList } from '#language/formats';
import { say } from './grammar.ts';
import { MAX_ITEMS, MAX_LISTS } from './limits.ts';
import { itemKey, wordsFor } from './names.ts';
import { everyItem, listLists } from './store.ts';

const MAX_NAMED_ITEMS = 3;

type List = { id: string; name: string };
type Item = { id: string; list_id: string; text: string; ticked: boolean };

const keyOf = ({ list_id, text }: Row): string => `${list_id} ${itemKey(String(text))}`;

async function describe(made: RowChange[], { db, language }: UndoContext): Promise<string[]> {
  const lists = changesTo<List>('lists', made);
  const items = changesTo<Item>('list_items', made);
  const all = [...lists.deleted, ...(await db.selectFrom('lists').selectAll().execute())];
  // An item that was added again goes back to being ticked off, which is no news beside its going.
  const back = items.inserted.filter(
    (item) => !items.deleted.some((gone) => item.ticked && keyOf(gone) === keyOf(item)),
  );
  return all.flatMap(({ id, name }) => {
    const { list } = wordsFor(name, language);
    const sentences = Object.entries({ undo_items_gone: items.deleted, undo_items_back: back }).flatMap(
      ([key, some]) => {
        const texts = some.filter((item) => item.list_id === id).map(({ text }) => text);
        const named =
          texts.length > MAX_NAMED_ITEMS
            ? say(language, 'undo_many', { count: texts.length })
            : formatList(language, texts);
        return named ? say(language, key, { items: named, list }) : [];
      },
    );
    if (sentences.length > 0) return sentences;
    const changed = Object.entries({ undo_list_gone: lists.deleted, undo_list_back: lists.inserted });
    return changed.flatMap(([key, some]) => (some.some((one) => one.id === id) ? say(language, key, { list }) : []));
  });
}

/** The items of a list that comes back join the one that has its name now. */
function intoNamesakes(wanted: RowChange[], lists: List[]): RowChange[] {
  const namesakes = new Map(
    changesTo<List>('lists', wanted).inserted.map(({ id, name }): [unknown, string | undefined] => [
      id,
      lists.find((list) => list.name === name)?.id,
    ]),
  );
  return wanted.flatMap((change) => {
    const { table, after } = change;
    const namesake = namesakes.get(table === 'lists' ? after?.id : after?.list_id);
    if (!namesake) return change;
    return table === 'lists' ? [] : { ...change, after: { ...after, list_id: namesake } };
  });
}

export const undo: UndoHooks = {
  tables: { lists: { staysWhileUsed: true }, list_items: {} },
  /** A list or an item that the user has since added again does not come back a second time. */
  async prepare(given, { db }) {
    await lock(db, 'lists');
    const wanted = intoNamesakes(given, await db.selectFrom('lists').select(['id', 'name']).execute());
    const going = new Set(changesTo<Item>('list_items', wanted).deleted.map(({ id }) => id));
    const staying = (await db.selectFrom('listItems').selectAll().execute()).filter(({ id }) => !going.has(id));
    const keys = new Set(staying.map(({ listId, text }) => keyOf({ list_id: listId, text })));
    return wanted.filter(
      ({ table, before, after }) => table !== 'list_items' || before || !after || !keys.has(keyOf(after)),
    );
  },
  async settle(_made, { db }) {
    const lists = await listLists(db);
    if (lists.length > MAX_LISTS || lists.some((list) => everyItem(list).length > MAX_ITEMS)) throw new Conflict();
  },
  describe,
};
