import { join } from 'node:path';
import { readArchive, textEntry, writeArchive } from '#features/backup/archive';
import { textOf } from '#features/backup/read';
import { tempFolder } from './folders.ts';

/** The text of each entry of a backup, by its name. */
type Entries = Record<string, string>;

export async function entriesOf(path: string): Promise<Entries> {
  const entries: Entries = {};
  for await (const entry of readArchive(path)) entries[entry.name] = await textOf(entry);
  return entries;
}

export async function archiveOf(entries: Entries): Promise<string> {
  const path = join(tempFolder(), 'made.tar.gz');
  await writeArchive(
    path,
    Object.entries(entries).map(([name, text]) => textEntry(name, text)),
  );
  return path;
}

/** Moves a column of times into the past, as if the backup were restored after they had come. */
export function overdue(entries: Entries, table: string, column: string): Entries {
  const tables: { name: string; columns: string[] }[] = JSON.parse(entries['manifest.json'] ?? '').tables;
  const index = tables.find(({ name }) => name === table)?.columns.indexOf(column) ?? -1;
  const page = Object.entries(entries).find(([name]) => name.startsWith(`database/${table}/`));
  if (!page || index < 0) throw new Error(`The backup has no rows with ${table}.${column}.`);
  const rows: unknown[][] = JSON.parse(page[1]);
  return { ...entries, [page[0]]: JSON.stringify(rows.map((row) => row.with(index, '2024-01-01 00:00:00+00'))) };
}
