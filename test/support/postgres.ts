import { randomUUID } from 'node:crypto';
import { PGlite } from '@electric-sql/pglite';
import { vector } from '@electric-sql/pglite-pgvector';
import { PGliteDialect } from 'kysely';
import pg from 'pg';
import { type Db, databaseOn } from '#db/database';

export const serverUrl = process.env.SAYSO_TEST_DATABASE_URL;

const nameIn = (url: string): string => new URL(url).pathname.slice(1);

async function onServer(statement: string): Promise<void> {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Returns the URL of a new database, which is empty or a copy of the one at `templateUrl`. */
export async function createOnServer(templateUrl?: string): Promise<string> {
  const name = `sayso_test_${randomUUID().replaceAll('-', '')}`;
  await onServer(`create database ${name} ${templateUrl ? `template ${nameIn(templateUrl)}` : ''}`);
  return Object.assign(new URL(serverUrl as string), { pathname: name }).href;
}

export const dropOnServer = (url: string): Promise<void> => onServer(`drop database ${nameIn(url)} with (force)`);

/** The embedded database without its worker thread, which needs the build. */
export async function openInProcess(dir: string, loadDataDir?: Blob): Promise<Db> {
  const startParams = [...PGlite.defaultStartParams, '-c', 'shared_buffers=32MB', '-c', 'timezone=UTC'];
  const pglite = await PGlite.create(dir, { extensions: { vector }, startParams, loadDataDir });
  return databaseOn(new PGliteDialect({ pglite }));
}
