import { randomUUID } from 'node:crypto';
import { type Generated, sql } from 'kysely';
import { lock } from '#agent/tools/lock';
import type { Db } from '#db/database';
import type { Item, List } from './protocol.ts';

declare module '#db/tables' {
  interface Tables {
    lists: { id: string; name: string };
    listItems: { id: string; position: Generated<number>; listId: string; text: string; ticked: Generated<boolean> };
  }
}

/** Every list in the home by name, with its items in the order that they were added. */
export async function listLists(db: Db): Promise<List[]> {
  const rows = await db
    .selectFrom('lists')
    .leftJoin('listItems', 'listItems.listId', 'lists.id')
    .select(['lists.name', 'listItems.id', 'listItems.text', 'listItems.ticked'])
    .orderBy('lists.name')
    .orderBy('listItems.position')
    .execute();
  const lists: List[] = [];
  for (const { name, id, text, ticked } of rows) {
    if (lists.at(-1)?.name !== name) lists.push({ name, items: [], ticked: [] });
    if (id !== null && text !== null) lists.at(-1)?.[ticked ? 'ticked' : 'items'].push({ id, text });
  }
  return lists;
}

export async function lockedLists(db: Db): Promise<List[]> {
  await lock(db, 'lists');
  return listLists(db);
}

export const everyItem = ({ items, ticked }: List): Item[] => [...items, ...ticked];

export async function renameList(db: Db, name: string, to: string): Promise<void> {
  await db.updateTable('lists').set({ name: to }).where('name', '=', name).execute();
}

export async function updateItems(
  db: Db,
  items: Item[],
  change: { text: string } | { ticked: boolean },
): Promise<void> {
  const ids = items.map(({ id }) => id);
  if (ids.length > 0) await db.updateTable('listItems').set(change).where('id', 'in', ids).execute();
}

export async function insertList(db: Db, name: string): Promise<void> {
  await db.insertInto('lists').values({ id: randomUUID(), name }).execute();
}

export async function deleteList(db: Db, name: string): Promise<void> {
  await db.deleteFrom('lists').where('name', '=', name).execute();
}

export async function insertItems(db: Db, name: string, texts: string[]): Promise<void> {
  if (texts.length === 0) return;
  const listId = db.selectFrom('lists').select('id').where('name', '=', name);
  await db
    .insertInto('listItems')
    .values(texts.map((text) => ({ id: randomUUID(), listId, text })))
    .execute();
}

export async function deleteItems(db: Db, items: List['items']): Promise<void> {
  const ids = items.map(({ id }) => id);
  if (ids.length > 0) await db.deleteFrom('listItems').where('id', 'in', ids).execute();
}

/** The names of the lists, and then their latest items. */
export async function spokenNames(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select name from lists union all (select text from list_items order by position desc limit 500)`.execute(db);
  return rows.map(({ name }) => name);
}
