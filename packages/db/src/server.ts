import { type Dialect, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { isOutage, unusable } from './unusable.ts';
import { connectionTo } from './watched-client.ts';

/** Whatever the server did not say itself comes from the connection, unless a parameter was of the wrong type. */
const isNotTheQuery = (error: unknown): boolean =>
  error instanceof pg.DatabaseError ? isOutage(error) : !(error instanceof TypeError);

export function serverDialect(url: string): Dialect {
  // PGlite reads bigint, and so count(*), as a number.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...connectionTo(url), types });
  // A broken connection is dropped by the pool. Without a listener, the event would end the process.
  pool.on('error', () => {});

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch((error: unknown) => Promise.reject(unusable({ url }, error)));
    let outage: Error | undefined;
    async function query(text: string, values: unknown[]): Promise<unknown> {
      // The rollback that follows would fail too, and hide the cause.
      if (outage) throw outage;
      return client.query(text, values).catch((error: unknown) => {
        if (isNotTheQuery(error)) outage = unusable({ url }, error);
        throw outage ?? error;
      });
    }
    return { query, release: (discard?: boolean) => client.release(outage ?? discard) } as PostgresPoolClient;
  }
  return new PostgresDialect({ pool: { connect, end: () => pool.end(), options: pool.options } });
}
