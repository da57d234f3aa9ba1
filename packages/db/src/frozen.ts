import { sql } from 'kysely';
import type { Db } from './database.ts';

/**
 * Ends every transaction of each Sayso process that has left one open and sent nothing since. The server's own timeout
 * would end them one after another, as each got the lock that the last one held. `watched-client.ts` names connections.
 */
export async function endFrozenTransactions(db: Db, { silentSeconds }: { silentSeconds: number }): Promise<void> {
  await sql`
    with ours as (
      select pid, state, xact_start, query_start, split_part(application_name, ' ', 2) as process from pg_stat_activity
      where datname = current_database() and application_name like 'sayso %'
    ), doomed as materialized (
      select pid from ours where xact_start is not null and process in (
        select process from ours group by process
        having max(query_start) < now() - make_interval(secs => ${silentSeconds}) and bool_or(state = 'idle in transaction'))
    )
    select pg_terminate_backend(pid) from doomed`.execute(db);
}
