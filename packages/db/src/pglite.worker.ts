import { workerData } from 'node:worker_threads';
import type { PGlite } from '@electric-sql/pglite';
import { serveWorker } from '#runtime/worker';
import { openDurablePglite } from './durable-pglite.ts';

let opening: Promise<PGlite> | undefined;
const database = (): Promise<PGlite> => (opening ??= openDurablePglite(workerData.dir));

const methods = {
  async open(_: undefined): Promise<void> {
    await database();
  },
  async query({ sql, parameters }: { sql: string; parameters: unknown[] }) {
    const { rows, affectedRows } = await (await database()).query(sql, parameters);
    return { rows, affectedRows };
  },
  async script(sql: string): Promise<unknown[]> {
    const pglite = await database();
    try {
      return (await pglite.exec(sql)).flatMap(({ rows }) => rows);
    } catch (error) {
      // A transaction that the script began must not be left open for the next caller.
      await pglite.exec('rollback');
      throw error;
    }
  },
  async close(_: undefined): Promise<void> {
    await (await opening)?.close();
  },
};

export type PgliteWorker = typeof methods;
serveWorker(methods);
