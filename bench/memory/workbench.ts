import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Db } from '#db/database';
import type { Embedder } from '#models/embedder';
import { createEmbedder, DEFAULT_EMBEDDING_MODEL } from '#models/embedding/create';
import { defaultModelsDir } from '#models/files';
import { withEmptyDatabase } from '../empty-database.ts';
import { cachedEmbedder } from './cached-embedder.ts';
import type { Line } from './longmemeval.ts';

export interface Workbench {
  db: Db;
  embedder: Embedder;
  cached: Embedder;
  /** A new session, and a file of the lines to import into it. */
  prepare(lines: Iterable<Line>): Promise<{ path: string; sessionId: string }>;
}

/** Runs `work` on an empty database, embedded or on the given server, and removes that afterwards. */
export function withWorkbench(
  place: { cacheDir: string; serverUrl?: string },
  work: (workbench: Workbench) => Promise<void>,
): Promise<void> {
  return withEmptyDatabase(place, async (db, folder) => {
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
      await work({ db, embedder, cached: await cachedEmbedder(embedder, place.cacheDir), prepare });
    } finally {
      await embedder.close();
    }
  });
}
