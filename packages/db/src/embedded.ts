import { type Dialect, PGliteDialect, type PGliteDialectConfig } from 'kysely';
import { SaysoError } from '#protocol/index';
import { tryFileLock } from '#runtime/lock';
import { startWorker, WorkerStopped } from '#runtime/worker';
import type { PgliteWorker } from './pglite.worker.ts';
import { unusable } from './unusable.ts';

type Pglite = Exclude<PGliteDialectConfig['pglite'], (...args: never[]) => unknown>;

/** Starts a query that may hold several statements. It has no parameters, and returns the rows of them all. */
export const SCRIPT_MARK = '-- script\n';

/**
 * PGlite on a thread of its own, because its queries block. It has one connection, which Kysely hands to one caller at
 * a time: inside a transaction, a query on the outer `db` waits forever. If the thread dies, the next query starts another.
 */
export async function embeddedDialect(dir: string): Promise<Dialect> {
  // PGlite lets two processes open one folder, and then loses the commits of one.
  const unlock = tryFileLock(`${dir}.lock`);
  if (!unlock) throw new SaysoError('database', `Another process has the database in ${dir} open. Stop it first.`);
  const worker = startWorker<PgliteWorker>('pglite', { dir });
  const release = (): Promise<void> => worker.close().finally(unlock);
  await worker.call('open', undefined).catch(async (error: unknown) => {
    await release();
    throw error;
  });

  let closed = false;
  const explained = (error: unknown): Promise<never> =>
    Promise.reject(error instanceof WorkerStopped ? unusable({ dir }, 'its thread stopped') : error);

  const querying =
    (inTransaction: boolean) =>
    async <Row>(sql: string, parameters: unknown[] = []) => {
      // A query after closing would start another thread, without the lock.
      if (closed) throw unusable({ dir }, 'it has been closed');
      if (sql.startsWith(SCRIPT_MARK))
        return { rows: (await worker.call('script', sql).catch(explained)) as Row[], fields: [] };
      const { rows, affectedRows } = await worker.call('query', { sql, parameters, inTransaction }).catch(explained);
      return { rows: rows as Row[], affectedRows, fields: [] };
    };
  const [query, within] = [querying(false), querying(true)];
  const rollback = async (): Promise<void> => void (await within('rollback'));
  const pglite: Pglite = {
    ready: true,
    closed: false,
    waitReady: Promise.resolve(),
    query,
    async transaction(work) {
      // Kysely waits for `work` to be called, whatever happens, so a failure to begin is given to its queries.
      const inside = await query('begin').then(
        () => within,
        (error: unknown) => () => Promise.reject(error),
      );
      try {
        const result = await work({ query: inside, rollback });
        await inside('commit');
        return result;
      } catch (error) {
        // It fails only if the thread has gone, and the transaction with it.
        await rollback().catch(() => {});
        throw error;
      }
    },
    close() {
      closed = true;
      return worker.call('close', undefined).finally(release);
    },
  };
  return new PGliteDialect({ pglite });
}
