import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { type Db, openDatabase } from '#db/database';

async function onServer(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Runs `work` on an empty database, embedded or on the given server, and a folder. It removes both afterwards. */
export async function withEmptyDatabase(
  { cacheDir, serverUrl }: { cacheDir: string; serverUrl?: string },
  work: (db: Db, folder: string) => Promise<void>,
): Promise<void> {
  // Not in the temporary folder, which may be in memory.
  const folder = mkdtempSync(join(cacheDir, 'database-'));
  const name = `sayso_bench_${randomUUID().replaceAll('-', '')}`;
  if (serverUrl) await onServer(serverUrl, `create database ${name}`);
  const url = serverUrl && Object.assign(new URL(serverUrl), { pathname: name }).href;
  const db = await openDatabase(url ? { url } : { dir: join(folder, 'db') });
  try {
    await work(db, folder);
  } finally {
    await db.destroy();
    if (serverUrl) await onServer(serverUrl, `drop database ${name} with (force)`);
    rmSync(folder, { recursive: true });
  }
}
