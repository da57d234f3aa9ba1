import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll } from 'vitest';
import { type Db, openDatabase } from '#db/database';
import { type DatabaseLocation } from '#db/location';
import { tempFolder } from './folders.ts';

const serverUrl = process.env.SAYSO_TEST_DATABASE_URL;

export type DatabaseKind = 'embedded' | 'server';

/** For `describe.each`. The server joins in when SAYSO_TEST_DATABASE_URL names one that may create databases. */
export const databaseKinds: DatabaseKind[] = serverUrl ? ['embedded', 'server'] : ['embedded'];

const cleanUps: (() => Promise<unknown>)[] = [];
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

async function onServer(statement: string): Promise<void> {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function newDatabaseLocation(kind: DatabaseKind): Promise<DatabaseLocation> {
  if (kind === 'embedded') return { dir: join(tempFolder(), 'db') };
  const name = `sayso_test_${randomUUID().replaceAll('-', '')}`;
  await onServer(`create database ${name}`);
  cleanUps.push(() => onServer(`drop database ${name} with (force)`));
  return { url: Object.assign(new URL(serverUrl as string), { pathname: name }).href };
}

/** A migrated, empty database that is closed after the test file. Open one in `beforeAll`, and share it. */
export async function testDatabase(kind: DatabaseKind): Promise<Db> {
  const db = await openDatabase(await newDatabaseLocation(kind));
  cleanUps.push(() => db.destroy());
  return db;
}

/** A session of its own with one conversation, which keeps tests on one database apart. */
export async function testConversation(db: Db): Promise<{ sessionId: string; conversationId: string }> {
  const [sessionId, conversationId] = [randomUUID(), randomUUID()];
  await db.insertInto('sessions').values({ id: sessionId, name: sessionId }).execute();
  await db.insertInto('conversations').values({ id: conversationId, sessionId }).execute();
  return { sessionId, conversationId };
}
