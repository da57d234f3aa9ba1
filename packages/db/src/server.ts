import { type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';
import { unusable } from './unusable.ts';

const CONNECT_TIMEOUT_MS = 5000;
/** The server ends a transaction that is idle for this long, so that a frozen host's locks hold nobody up. */
const FROZEN_MS = 10_000;

export function serverDialect(url: string): Dialect {
  // PGlite reads bigint, and so count(*), as a number.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idle_in_transaction_session_timeout: FROZEN_MS,
  });
  // A broken connection is dropped by the pool, and its query rejects. Unheard, the event would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const connect = (): Promise<pg.PoolClient> =>
    pool.connect().catch((error) => Promise.reject(unusable({ url }, error)));
  return new PostgresDialect({ pool: { connect, end: () => pool.end(), options: pool.options } });
}
