import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import fc from 'fast-check';
import { sql } from 'kysely';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { databaseKinds, newDatabaseLocation, testDatabase } from '#test/databases';
import { tempFolder } from '#test/folders';
import { openDatabase } from './database.ts';
import { openDurablePglite } from './durable-pglite.ts';
import { json } from './storable.ts';

describe.each(databaseKinds)('%s database', (kind) => {
  let db;
  beforeAll(async () => {
    db = await testDatabase(kind);
  });

  test('any text is stored, NUL and half an emoji included', async () => {
    const text = fc.string({ unit: fc.constantFrom('a', '\0', '\ud83d', '\ude00', '\\', '"', "'", 'u0000') });
    await fc.assert(
      fc.asyncProperty(text, async (value) => {
        const query = sql`select ${value}::text as text, ${json({ [value]: [value] })}::jsonb as data`;
        const clean = value.toWellFormed().replaceAll('\0', '\ufffd');
        expect((await query.execute(db)).rows).toEqual([{ text: clean, data: { [clean]: [clean] } }]);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test('a failed transaction leaves nothing, and a count is a number', async () => {
    const failing = db.transaction().execute(async (tx) => {
      await tx.insertInto('sessions').values({ id: randomUUID(), name: 'a' }).execute();
      throw new Error('stop');
    });
    await expect(failing).rejects.toThrow('stop');
    expect(await db.selectFrom('sessions').select(db.fn.countAll().as('n')).execute()).toEqual([{ n: 0 }]);
  });

  test('a database that a newer version migrated is refused', async () => {
    const location = await newDatabaseLocation(kind);
    const newer = await openDatabase(location);
    await sql`insert into kysely_migration values ('9999-future', '2099')`.execute(newer);
    await newer.destroy();
    await expect(openDatabase(location)).rejects.toThrow(/newer version/);
  });
});

test('the embedded database has one owner at a time, and keeps its rows for the next', async () => {
  const location = await newDatabaseLocation('embedded');
  const first = await openDatabase(location);
  await first.insertInto('sessions').values({ id: randomUUID(), name: 'kept' }).execute();
  await expect(openDatabase(location)).rejects.toMatchObject({ code: 'database' });
  await first.destroy();
  const second = await openDatabase(location);
  expect(await second.selectFrom('sessions').select('name').execute()).toEqual([{ name: 'kept' }]);
  await second.destroy();
});

test('the embedded database syncs each commit to the disk', async () => {
  const fsync = vi.spyOn(fs, 'fsyncSync');
  syncBuiltinESMExports();
  const pglite = await openDurablePglite(join(tempFolder(), 'db'));
  await pglite.query('create table t (n integer)');
  fsync.mockClear();
  for (let n = 0; n < 5; n++) await pglite.query('insert into t values ($1)', [n]);
  expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(5);
  await pglite.close();
});

test('a creation that was interrupted starts over', async () => {
  const dir = join(tempFolder(), 'db');
  fs.mkdirSync(dir);
  fs.writeFileSync(join(dir, 'PG_VERSION'), '');
  fs.writeFileSync(`${dir}.creating`, '');
  const db = await openDatabase({ dir });
  expect(await db.selectFrom('sessions').selectAll().execute()).toEqual([]);
  await db.destroy();
});

test('a server that does not answer is named as the cause', async () => {
  await expect(openDatabase({ url: 'postgres://user:secret@127.0.0.1:1/none' })).rejects.toMatchObject({
    code: 'database',
    message: expect.stringMatching(/^(?!.*secret).*ECONNREFUSED/),
  });
});
