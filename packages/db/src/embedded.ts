import { type Dialect, PGliteDialect, type PGliteDialectConfig } from 'kysely';
import { SaysoError } from '#protocol/errors';
import { tryFileLock } from '#runtime/lock';
import { startWorker } from '#runtime/worker';
import type { PgliteWorker } from './pglite.worker.ts';

type Pglite = Exclude<PGliteDialectConfig['pglite'], (...args: never[]) => unknown>;

/** Starts a query that may hold several statements. It has no parameters, and returns the rows of them all. */
export const SCRIPT_MARK = '-- script\n';

/**
 * PGlite on a thread of its own, because its queries block. It has one connection, which Kysely hands to one caller at
 * a time: inside a transaction, a query on the outer `db` waits forever.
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

  async function query<Row>(sql: string, parameters: unknown[] = []) {
    if (sql.startsWith(SCRIPT_MARK)) return { rows: (await worker.call('script', sql)) as Row[], fields: [] };
    const { rows, affectedRows } = await worker.call('query', { sql, parameters });
    return { rows: rows as Row[], affectedRows, fields: [] };
  }
  const rollback = async (): Promise<void> => void (await query('rollback'));
  const pglite: Pglite = {
    ready: true,
    closed: false,
    waitReady: Promise.resolve(),
    query,
    async transaction(work) {
      await query('begin');
      try {
        const result = await work({ query, rollback });
        await query('commit');
        return result;
      } catch (error) {
        await rollback();
        throw error;
      }
    },
    close: () => worker.call('close', undefined).finally(release),
  };
  return new PGliteDialect({ pglite });
}
