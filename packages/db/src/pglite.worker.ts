import { statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import { workerData } from 'node:worker_threads';
import type { PGlite } from '@electric-sql/pglite';
import { serveWorker } from '#runtime/worker';
import { openDurablePglite } from './durable-pglite.ts';
import { isOutage, unusable } from './unusable.ts';

/** A Postgres that cannot start, as on a full disk, is not tried again at once. */
const REST_MS = 1000;
/** One file of the log. */
const NEEDED_BYTES = 16 * 1024 * 1024;

let opening: Promise<PGlite> | undefined;
let broken: Error | undefined;

/** Postgres does not come back from a panic. The thread ends, and the next one recovers from the log. */
function giveUp(error: unknown): never {
  if (!broken) setTimeout(() => process.exit(), REST_MS);
  // What PGlite says after a panic seldom names the cause.
  const { bavail, bsize } = statfsSync(dirname(workerData.dir));
  broken ??= unusable(workerData, bavail * bsize < NEEDED_BYTES ? 'ENOSPC' : error);
  throw broken;
}

async function using<T>(work: (pglite: PGlite) => Promise<T>): Promise<T> {
  if (broken) throw broken;
  opening ??= openDurablePglite(workerData.dir).catch(giveUp);
  return work(await opening).catch((error: Error & { severity?: string; code?: string }) => {
    const isFatal = error.severity ? error.severity !== 'ERROR' : /^(RuntimeError|ExitStatus)$/.test(error.name);
    if (isFatal) giveUp(error);
    throw isOutage(error) ? unusable(workerData, error) : error;
  });
}

const methods = {
  open: (_: undefined): Promise<void> => using(async () => {}),
  async query({ sql, parameters, inTransaction }: { sql: string; parameters: unknown[]; inTransaction: boolean }) {
    // Its first statements died with the last thread, so the rest must not be committed without them.
    if (inTransaction && !opening) throw unusable(workerData, 'it restarted during a transaction');
    const { rows, affectedRows } = await using((pglite) => pglite.query(sql, parameters));
    return { rows, affectedRows };
  },
  async script(sql: string): Promise<unknown[]> {
    try {
      return (await using((pglite) => pglite.exec(sql))).flatMap(({ rows }) => rows);
    } catch (error) {
      // A transaction that the script began must not be left open for the next caller.
      await using((pglite) => pglite.exec('rollback'));
      throw error;
    }
  },
  async close(_: undefined): Promise<void> {
    if (!broken) await (await opening)?.close();
  },
};

export type PgliteWorker = typeof methods;
serveWorker(methods);
