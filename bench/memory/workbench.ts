import { randomUUID } from 'node:crypto';
import { createWriteStream, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import pg from 'pg';
import { type Db, openDatabase } from '#db/database';
import type { Embedder } from '#models/embedder';
import { createEmbedder, DEFAULT_EMBEDDING_MODEL } from '#models/embedding/create';
import { defaultModelsDir } from '#models/files';
import { cachedEmbedder } from './cached-embedder.ts';
import type { Line } from './longmemeval.ts';

export interface Workbench {
  db: Db;
  embedder: Embedder;
  cached: Embedder;
  /** A new session, and a file of the lines to import into it. */
  prepare(lines: Iterable<Line>): Promise<{ path: string; sessionId: string }>;
}

async function onServer(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Runs `work` on an empty database, embedded or on the given server, and removes that afterwards. */
export async function withWorkbench(
  { cacheDir, serverUrl }: { cacheDir: string; serverUrl?: string },
  work: (workbench: Workbench) => Promise<void>,
): Promise<void> {
  // Not in the temporary folder, which may be in memory.
  const folder = mkdtempSync(join(cacheDir, 'memory-'));
  const name = `sayso_bench_${randomUUID().replaceAll('-', '')}`;
  if (serverUrl) await onServer(serverUrl, `create database ${name}`);
  const url = serverUrl && Object.assign(new URL(serverUrl), { pathname: name }).href;
  const db = await openDatabase(url ? { url } : { dir: join(folder, 'db') });
  const embedder = createEmbedder({ modelsDir: defaultModelsDir(), model: DEFAULT_EMBEDDING_MODEL });

  async function prepare(lines: Iterable<Line>): Promise<{ path: string; sessionId: string }> {
    const [path, sessionId] = [join(folder, 'import.jsonl'), randomUUID()];
    await db.insertInto('sessions').values({ id: sessionId, name: sessionId }).execute();
    await pipeline(function* () {
      for (const line of lines) yield `${JSON.stringify(line)}\n`;
    }, createWriteStream(path));
    return { path, sessionId };
  }

  try {
    await work({ db, embedder, cached: await cachedEmbedder(embedder, cacheDir), prepare });
  } finally {
    await Promise.all([db.destroy(), embedder.close()]);
    if (serverUrl) await onServer(serverUrl, `drop database ${name} with (force)`);
    rmSync(folder, { recursive: true });
  }
}
