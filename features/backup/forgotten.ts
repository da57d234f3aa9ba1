import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Db } from '#db/database';
import { type Forgetting, forgettingSchema, readForgettings } from '#features/memory/index';
import { tryOr } from '#protocol/index';
import { writePrivateFile } from '#runtime/write-file';

/** The home's copy of the database's record of what was forgotten. A restore needs it most when the database is lost. */
const FILE = 'forgotten.jsonl';

/** A damaged line is skipped: it must not stop a restore, and the database has the same record. */
const parsed = (line: string): Forgetting | [] => tryOr(() => forgettingSchema.parse(JSON.parse(line))) ?? [];

function forgottenInFile(home: string): Forgetting[] {
  const path = join(home, FILE);
  return existsSync(path) ? readFileSync(path, 'utf8').split('\n').flatMap(parsed) : [];
}

/** All that the home or its database knows to have been forgotten, oldest first. */
export async function allForgotten(home: string, db?: Db): Promise<Forgetting[]> {
  const stored = db ? await readForgettings(db) : [];
  const byId = new Map([...forgottenInFile(home), ...stored].map((one) => [one.id, one]));
  return [...byId.values()].sort((a, b) => a.at.getTime() - b.at.getTime());
}

/** Brings the home's copy up to date with the database, and returns it. */
export async function keepForgotten(home: string, db: Db): Promise<Forgetting[]> {
  const all = await allForgotten(home, db);
  if (all.length > forgottenInFile(home).length) {
    writePrivateFile(join(home, FILE), all.map((one) => `${JSON.stringify(one)}\n`).join(''));
  }
  return all;
}
