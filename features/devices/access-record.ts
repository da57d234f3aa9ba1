import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { DataHooks } from '#agent/index';
import type { Db } from '#db/database';
import { hasTable } from '#db/migrate';
import { tryOr } from '#protocol/index';
import { writePrivateFile } from '#runtime/write-file';
import type { Device } from './protocol.ts';
import { readDevice, removeDevices, updateDevice } from './store.ts';

/** It is outside the database and its backups, so that a restore cannot give back what the owner has taken away. */
const FILE = 'device-access.json';

/** What the owner last chose for each device, by its id. */
type Choices = Record<string, Pick<Device, 'talkOnly' | 'grants'> | 'revoked'>;

function choicesIn(home: string): Choices {
  const path = join(home, FILE);
  return (existsSync(path) && tryOr(() => JSON.parse(readFileSync(path, 'utf8')))) || {};
}

async function store(db: Db, choices: Choices): Promise<void> {
  await sql`
    insert into device_access select key::uuid, value from jsonb_each(${JSON.stringify(choices)}::text::jsonb)
    on conflict (id) do update set choice = excluded.choice`.execute(db);
}

/** Brings the home's file up to date with the database, which also has the choices that were made on other hosts. */
export async function keepAccess(db: Db, home: string): Promise<void> {
  if (!(await hasTable(db, 'device_access'))) return;
  const { rows } = await sql<{ id: string; choice: string }>`select id, choice::text from device_access`.execute(db);
  const known = choicesIn(home);
  const stored = rows.filter(({ id }) => known[id] !== 'revoked').map(({ id, choice }) => [id, JSON.parse(choice)]);
  const all = { ...known, ...Object.fromEntries(stored) };
  if (!isDeepStrictEqual(all, known)) writePrivateFile(join(home, FILE), JSON.stringify(all));
}

export async function recordAccess(db: Db, home: string, choices: Choices): Promise<void> {
  await store(db, choices);
  await keepAccess(db, home);
}

export const data: DataHooks = {
  outlastRestore: [FILE],
  beforeRestore: keepAccess,
  async afterRestore(tx, _now, home) {
    await store(tx, choicesIn(home));
    let count = 0;
    for (const [id, choice] of Object.entries(choicesIn(home))) {
      if (choice === 'revoked') count += (await removeDevices(tx, [id])).length;
      else if (choice.talkOnly && (await readDevice(tx, id)))
        await updateDevice(tx, { id, talkOnly: true, grants: choice.grants });
    }
    return [{ field: 'revokedDevices', count, say: `Devices that were revoked since, and stay so: ${count}.` }];
  },
};
