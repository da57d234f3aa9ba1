import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { folderOf } from '#db/database';
import { databaseKinds, testConversation } from '#test/databases';
import { testHost } from '#test/host';

const WAIT = { timeout: 150_000, interval: 500 };

describe.each(databaseKinds)('the files of the %s database', (kind) => {
  let t, db;
  beforeAll(async () => {
    t = await testHost(kind);
    ({ db } = t.host);
  });

  /** On a server these are the files of the tables, the indexes and the catalogue. */
  async function filesWith(text) {
    await sql`checkpoint`.execute(db);
    if (kind === 'embedded') {
      return readdirSync(folderOf(db), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(text))
        .map(({ name }) => name);
    }
    const { rows } = await sql`
      select name from pg_database, pg_ls_dir('base/' || oid) name where datname = current_database()
        and position(${Buffer.from(text)} in pg_read_binary_file('base/' || oid || '/' || name, 0, 1e8::bigint, true)) > 0`.execute(
      db,
    );
    return rows;
  }
  const isSettled = () => !t.host.isBusy();

  test.runIf(kind === 'server')(
    'lose forgotten text unasked, once a transaction that can still see it ends',
    async () => {
      t.script({});
      for (const fact of ['my bike is green', 'my password is narwhal77']) await t.ask(`remember that ${fact}`);
      await sql`analyze`.execute(db);
      const reader = await db.startTransaction().setIsolationLevel('repeatable read').execute();
      await sql`select from sessions`.execute(reader);
      expect((await t.ask('forget my password')).reply).toContain("the Postgres server's own log and backups");
      await vi.waitUntil(async () => (await sql`select`.execute(reader)) && isSettled(), WAIT);
      expect(await filesWith('narwhal77')).not.toEqual([]);
      await reader.commit().execute();
      await vi.waitFor(async () => expect(await filesWith('narwhal77')).toEqual([]), WAIT);
    },
  );

  test('lose forgotten text unasked when its table is over 32 MB', async () => {
    t.script({});
    await t.ask('remember that my locker code is ocelot19');
    const { sessionId, conversationId } = await testConversation(db);
    const megabyte = randomBytes(2 ** 18 * 3).toString('base64');
    await sql`
      insert into messages (id, session_id, conversation_id, role, text)
      select gen_random_uuid(), ${sessionId}, ${conversationId}, 'user', ${megabyte} from generate_series(1, 34)`.execute(
      db,
    );
    await sql`delete from memory_pending`.execute(db);
    const { rows } = await sql`select pg_total_relation_size('messages') as bytes`.execute(db);
    expect(rows[0].bytes).toBeGreaterThan(32 * 2 ** 20);
    expect(await filesWith('ocelot19')).not.toEqual([]);

    await t.ask('forget my locker code');
    await vi.waitUntil(async () => (await sql`select from memory_erasures`.execute(db)).rows.length === 0, WAIT);
    expect(await filesWith('ocelot19')).toEqual([]);
  });
});
