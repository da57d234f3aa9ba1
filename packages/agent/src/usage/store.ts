import { sql } from 'kysely';
import type { Db } from '#db/database';
import type { UsageRow } from '#protocol/index';

/** Calls of one model for one task, in the quarter of an hour that starts at `quarter`. */
export interface Tally extends Omit<UsageRow, 'day'> {
  quarter: Date;
}

export async function addTally(db: Db, tally: Tally): Promise<void> {
  const { quarter, model, task, served, calls, estimatedCalls, inputTokens, outputTokens } = tally;
  await sql`
    insert into usage (quarter, model, task, served, calls, estimated_calls, input_tokens, output_tokens)
    values (${quarter}, ${model}, ${task ?? ''}, ${served}, ${calls}, ${estimatedCalls}, ${inputTokens}, ${outputTokens})
    on conflict (quarter, model, task, served) do update set
      calls = usage.calls + excluded.calls, estimated_calls = usage.estimated_calls + excluded.estimated_calls,
      input_tokens = usage.input_tokens + excluded.input_tokens,
      output_tokens = usage.output_tokens + excluded.output_tokens`.execute(db);
}

export async function readTallies(db: Db, since: Date): Promise<Tally[]> {
  const { rows } = await sql<Tally>`
    select quarter, model, nullif(task, '') as task, served, calls, estimated_calls,
      input_tokens::float8 as input_tokens, output_tokens::float8 as output_tokens
    from usage where quarter >= ${since} order by quarter`.execute(db);
  return rows;
}
