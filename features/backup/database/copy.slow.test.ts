import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import fc from 'fast-check';
import { sql } from 'kysely';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { connectDatabase, openDatabase } from '#db/database';
import { appliedMigrations, applyMigrations, knownMigrations } from '#db/migrate';
import { json } from '#db/storable';
import { databaseKinds, newDatabaseLocation, testConversation, testDatabase } from '#test/databases';
import { tempFolder } from '#test/folders';
import { dumpDatabase } from './dump.ts';
import { copyWhileOpen } from './live-copy.ts';
import { loadDatabase } from './load.ts';

const dumped = (db) =>
  dumpDatabase(db, async ({ outline, pages }) => {
    const all = [];
    for await (const { table, rows } of pages) all.push({ table, rows });
    return { outline, pages: all };
  });
const load = (db, dump) => db.transaction().execute((tx) => loadDatabase(tx, dump));
const rowsOf = ({ pages }) => pages.flatMap(({ table, rows }) => JSON.parse(rows).map((row) => [table, ...row]));
const one = async (db, query) => (await query.execute(db)).rows[0];
const say = (db, place, text) =>
  db
    .insertInto('messages')
    .values({ id: randomUUID(), ...place, role: 'user', text })
    .returning('position')
    .executeTakeFirst();

const dir = join(tempFolder(), 'db');
let source;
let place;
beforeAll(async () => {
  source = await openDatabase({ dir });
  place = await testConversation(source);
  const texts = fc.sample(fc.string({ unit: 'binary' }), { seed: 9, numRuns: 100 });
  for (const text of [...texts, 'NULL', 'null', '\\N', '{"a"}', "'; --", '\r\n']) await say(source, place, text);
  for (const [index, value] of fc.sample(fc.jsonValue(), { seed: 9, numRuns: 30 }).entries()) {
    await sql`insert into task_revisions values ('t', ${index}, '', ${json(value)})`.execute(source);
  }
  await sql`
    insert into blobs select n::text, decode(repeat(md5(n::text), 40000), 'hex') from generate_series(1, 6) n`.execute(
    source,
  );
  await sql`insert into memory_pending select generate_series(1000, 13000)`.execute(source);
});
afterAll(() => source.destroy());

test('a page holds about a megabyte, however large the rows are', async () => {
  const blobs = (await dumped(source)).pages.filter(({ table }) => table === 'blobs');
  expect(blobs.map(({ rows }) => JSON.parse(rows).length)).toEqual([2, 2, 2]);
});

describe.each(databaseKinds)('loading into a %s database', (kind) => {
  let db;
  beforeAll(async () => {
    db = await testDatabase(kind);
  });

  test('every value arrives as it was, in place of what was there, and triggers and counters work again', async () => {
    await testConversation(db);
    const dump = await dumped(source);
    await load(db, dump);
    expect(rowsOf(await dumped(db))).toEqual(rowsOf(dump));
    expect((await dumped(db)).outline).toEqual(dump.outline);

    expect(await say(db, place, 'a heron')).toEqual({ position: 107 });
    expect(
      await one(db, sql`select count(*) from memory_nodes join messages using (id) where text = 'a heron'`),
    ).toEqual({ count: 1 });
    await expect(say(db, { ...place, conversationId: randomUUID() }, 'lost')).rejects.toThrow(/foreign key/);
  });

  test('a dump with a broken reference changes nothing', async () => {
    const before = rowsOf(await dumped(db));
    const { outline, pages } = await dumped(source);
    const broken = pages.filter(({ table }) => table === 'conversations');
    await expect(load(db, { outline, pages: broken })).rejects.toThrow(/foreign key/);
    expect(rowsOf(await dumped(db))).toEqual(before);
  });

  test("an older version's dump is migrated, and a table of the user's own is neither dropped nor loaded", async () => {
    await sql`create table mine as select 1 as n`.execute(db);
    const [sessionId, conversationId] = [randomUUID(), randomUUID()];
    const tables = {
      sessions: { id: sessionId, name: 'old' },
      conversations: { id: conversationId, session_id: sessionId },
      messages: {
        id: randomUUID(),
        session_id: sessionId,
        conversation_id: conversationId,
        role: 'user',
        text: 'otter',
      },
      mine: { n: '2' },
    };
    const skipped = await load(db, {
      outline: {
        migrations: ['0001-turns'],
        tables: Object.entries(tables).map(([name, row]) => ({ name, columns: Object.keys(row) })),
        sequences: [],
      },
      pages: Object.entries(tables).map(([table, row]) => ({ table, rows: JSON.stringify([Object.values(row)]) })),
    });
    expect(skipped).toEqual(['mine']);
    expect(await appliedMigrations(db)).toEqual(knownMigrations());
    expect(await one(db, sql`select count(*) from memory_nodes join messages using (id) where text = 'otter'`)).toEqual(
      { count: 1 },
    );
    expect(await one(db, sql`select sum(n) from mine`)).toEqual({ sum: 1 });
  });

  test('a dump has vectors as text, and no computed column', async () => {
    await sql`create table odd (v vector(2), n integer, twice integer generated always as (n * 2) stored)`.execute(db);
    await sql`insert into odd values ('[0.1,-2e-30]', null)`.execute(db);
    expect(rowsOf(await dumped(db))).toContainEqual(['odd', '[0.1,-2e-30]', null]);
  });
});

test('a copy of the embedded database is of one moment, and writers go on while it is made', async () => {
  let written = 0;
  let isCopying = true;
  const write = async (tx) => {
    await sql`insert into permissions values (${String(written)})`.execute(tx);
    await sql`insert into blobs values (${`copy ${written}`}, decode(repeat(md5(random()::text), 500), 'hex'))`.execute(
      tx,
    );
  };
  const writing = (async () => {
    for (; isCopying; written++) await source.transaction().execute(write);
  })();
  const to = join(tempFolder(), 'db');
  await copyWhileOpen(source, { from: dir, to });
  isCopying = false;
  await writing;

  const copy = await connectDatabase({ dir: to });
  const counts = sql`select count(*) as a, (select count(*) from blobs where digest like 'copy %') as b from permissions`;
  const { a, b } = await one(copy, counts).finally(() => copy.destroy());
  expect(a).toBe(b);
  expect(a).toBeGreaterThan(0);
});

describe.runIf(databaseKinds.includes('server'))('on a server', () => {
  test('a role that is no superuser, and owns neither the schema nor pgvector, can load twice', async () => {
    const { url } = await newDatabaseLocation('server');
    const role = `sayso_test_${randomUUID().replaceAll('-', '')}`;
    const admin = new pg.Client(url);
    await admin.connect();
    await admin.query(`create extension vector; create role ${role} login password 'test';
      grant create on schema public to ${role}; alter role ${role} set datestyle = 'SQL, DMY'`);
    const db = await connectDatabase({ url: Object.assign(new URL(url), { username: role, password: 'test' }).href });
    try {
      const dump = await dumped(source);
      await load(db, dump);
      await load(db, dump);
      expect(rowsOf(await dumped(db))).toEqual(rowsOf(dump));
    } finally {
      await db.destroy();
      await admin.query(`drop owned by ${role} cascade; drop role ${role}`).finally(() => admin.end());
    }
  });

  test('a dump does not see what is written while it is read', async () => {
    const db = await testDatabase('server');
    await testConversation(db);
    const tables = await dumpDatabase(db, async ({ pages }) => {
      await say(db, await testConversation(db), 'late');
      const seen = [];
      for await (const { table, rows } of pages) seen.push([table, JSON.parse(rows).length]);
      return Object.fromEntries(seen);
    });
    expect(tables).toMatchObject({ sessions: 1, conversations: 1 });
    expect(tables.messages).toBeUndefined();
  });

  test.each([0, 1])('of hosts that start together on %i migrations, one backs up and migrates', async (applied) => {
    const location = await newDatabaseLocation('server');
    const old = await connectDatabase(location);
    if (applied) await old.transaction().execute((tx) => applyMigrations(tx, knownMigrations().slice(0, applied)));
    const seen = [];
    const before = async (db) => {
      seen.push((await appliedMigrations(db)).length);
      return async () => {};
    };
    const hosts = await Promise.all([1, 2, 3, 4].map(() => openDatabase(location, before)));
    expect(seen).toEqual(applied ? [1] : []);
    expect(await appliedMigrations(old)).toEqual(knownMigrations());
    await Promise.all([old, ...hosts].map((db) => db.destroy()));
  });
});
