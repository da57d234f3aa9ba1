import { randomUUID } from 'node:crypto';
import { realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, isAbsolute } from 'node:path';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import { SaysoError, usageError } from '#protocol/index';
import { withheldAs } from '#runtime/folders/withheld';
import type { Context } from './context.ts';
import type { Folder } from './protocol.ts';

const COLUMNS = ['id', 'name', 'path', 'validator'] as const;

export const listFolders = (db: Db): Promise<Folder[]> =>
  db.selectFrom('folders').select(COLUMNS).orderBy('name').execute();

/** By name, path or id. */
export async function findFolder(db: Db, given: string): Promise<Folder> {
  const isIt = ({ id, name, path }: Folder): boolean =>
    [id, path].includes(given) || name.toLowerCase() === given.toLowerCase();
  const folder = (await listFolders(db)).find(isIt);
  if (!folder) throw usageError(`There is no folder "${given}". \`sayso folders\` lists them.`);
  return folder;
}

async function registrable(given: string, home: string): Promise<string> {
  const path = isAbsolute(given) ? await realpath(`${given}/.`).catch(() => undefined) : undefined;
  if (!path) throw usageError(`${given} is not a folder.`);
  const holds = (outer: string, inner: string): boolean => outer === '/' || `${inner}/`.startsWith(`${outer}/`);
  const refuse = (why: string): SaysoError => usageError(`${path} ${why}. Choose a project's own folder.`);
  if (holds(path, homedir())) throw refuse('holds all of your files');
  if (holds(path, home) || holds(home, path)) throw refuse("overlaps Sayso's home");
  const withheld = path.split('/').map(withheldAs);
  if (withheld.includes('version-control') || withheld.includes('secret'))
    throw refuse('belongs to version control or holds secrets');
  return path;
}

/** Registering a path again changes what is given, and keeps the rest. */
export async function addFolder(
  { db, home, onChange }: Context,
  given: { path: string; name?: string; validator?: string },
): Promise<Folder> {
  const path = await registrable(given.path, home);
  const folders = await listFolders(db);
  const known = folders.find((folder) => folder.path === path);
  const name = given.name ?? known?.name ?? basename(path);
  const namesake = folders.find((folder) => folder !== known && folder.name.toLowerCase() === name.toLowerCase());
  if (namesake)
    throw usageError(
      `${namesake.path} is already called ${name}. Give this one another name, or remove that one first.`,
    );
  const fields = {
    ...(given.name !== undefined && { name }),
    ...(given.validator !== undefined && { validator: given.validator || null }),
  };
  const folder = await db
    .insertInto('folders')
    .values({ id: randomUUID(), path, name, ...fields })
    .onConflict((conflict) => conflict.column('path').doUpdateSet({ path, ...fields }))
    .returning(COLUMNS)
    .executeTakeFirstOrThrow();
  onChange('folders');
  return folder;
}

export async function setValidator(
  { db, onChange }: Context,
  { folder: given, validator, replaces }: { folder: string; validator: string; replaces?: string },
): Promise<Folder> {
  const { id, name } = await findFolder(db, given);
  const folder = await db
    .updateTable('folders')
    .set({ validator: validator || null })
    .where('id', '=', id)
    .$if(replaces !== undefined, (update) => update.where(sql`coalesce(validator, '')`, 'in', [replaces, validator]))
    .returning(COLUMNS)
    .executeTakeFirst();
  if (!folder) throw new SaysoError('refused', `The validator of ${name} changed after you opened it, so it is kept.`);
  onChange('folders');
  return folder;
}

/** Forgets a folder with its workspaces and proposals. Nothing in the folder is touched. */
export async function removeFolder(context: Context, folder: Folder): Promise<void> {
  const { rows } = await sql`
    delete from folders where id = ${folder.id}
      and not exists (select from proposals where folder_id = folders.id and operation is not null)
    returning id`.execute(context.db);
  if (rows.length === 0)
    throw new SaysoError('busy', `A change to ${folder.name} is unfinished. The Proposals page shows it.`);
  for (const what of ['folders', 'workspaces', 'proposals'] as const) context.onChange(what);
}
