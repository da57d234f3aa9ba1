import { randomUUID } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, inject } from 'vitest';
import { type Db, openDatabase } from '#db/database';
import type { DatabaseLocation } from '#db/location';
import { tempFolder } from './folders.ts';
import { createOnServer, dropOnServer, openInProcess, serverUrl } from './postgres.ts';

export type DatabaseKind = 'embedded' | 'server';

/** For `describe.each`. The server joins in when SAYSO_TEST_DATABASE_URL names one that may create databases. */
export const databaseKinds: DatabaseKind[] = serverUrl ? ['embedded', 'server'] : ['embedded'];

const cleanUps: (() => Promise<unknown>)[] = [];
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

async function newOnServer(templateUrl?: string): Promise<{ url: string }> {
  const url = await createOnServer(templateUrl);
  cleanUps.push(() => dropOnServer(url));
  return { url };
}

/** A place with no schema, for a test of creating, migrating or restoring one. */
export async function newDatabaseLocation(kind: DatabaseKind): Promise<DatabaseLocation> {
  return kind === 'embedded' ? { dir: join(tempFolder(), 'db') } : newOnServer();
}

/** Puts a migrated embedded database into a home. Copying one takes a fraction of the time that migrating does. */
export function copyEmbeddedTemplate(home: string): { dir: string } {
  const dir = join(home, 'db');
  cpSync(inject('templates').embedded, dir, { recursive: true });
  return { dir };
}

export async function migratedLocation(kind: DatabaseKind): Promise<DatabaseLocation> {
  return kind === 'embedded' ? copyEmbeddedTemplate(tempFolder()) : newOnServer(inject('templates').server);
}

/** A migrated, empty database that is closed after the test file. Open one in `beforeAll`, and share it. */
export async function testDatabase(kind: DatabaseKind): Promise<Db> {
  const location = await migratedLocation(kind);
  const db = await ('dir' in location && !inject('isBuilt') ? openInProcess(location.dir) : openDatabase(location));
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
