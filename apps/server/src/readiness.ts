import { sql } from 'kysely';
import type { Host } from '#host/host';
import { untilAborted } from '#runtime/promises';

const DATABASE_PATIENCE_MS = 2000;

type Readiness = { ready: true } | { ready: false; reason: 'starting' | 'draining' | 'database' };

/** Whether a new request would be served. However many ask at once, the database gets one query. */
export function createReadiness(starting: Promise<Pick<Host, 'db' | 'turns'>>): () => Promise<Readiness> {
  let host: Awaited<typeof starting> | undefined;
  let probe: Promise<unknown> | undefined;
  starting.then((started) => (host = started));

  return async () => {
    if (!host) return { ready: false, reason: 'starting' };
    if (host.turns.isDraining()) return { ready: false, reason: 'draining' };
    probe ??= sql`select 1`.execute(host.db).finally(() => (probe = undefined));
    return untilAborted(probe, AbortSignal.timeout(DATABASE_PATIENCE_MS)).then(
      () => ({ ready: true }),
      () => ({ ready: false, reason: 'database' }),
    );
  };
}
