import { sql } from 'kysely';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import { type Lease, writeForTurn } from './lease.ts';

// Both functions also store the turn's progress, so that another process can take it over.

export function recordAttempt(
  db: Db,
  lease: Lease,
  attempt: { id: string; number: number; task: string; revision: number; modelCalls?: number },
): Promise<void> {
  const { id, number, task, revision, modelCalls = 0 } = attempt;
  return writeForTurn(db, lease, { task, modelCalls }, [
    sql`insert into attempts (id, turn_id, number, task, revision)
      select ${id}::uuid, id, ${number}::integer, ${task}::text, ${revision}::integer from turn`,
  ]);
}

export function recordStep(
  db: Db,
  lease: Lease,
  { attemptId, number, step, modelCalls }: { attemptId: string; number: number; step: unknown; modelCalls: number },
): Promise<void> {
  return writeForTurn(db, lease, { modelCalls }, [
    sql`insert into steps (attempt_id, number, step)
      select ${attemptId}::uuid, ${number}::integer, ${json(step)}::jsonb from turn`,
  ]);
}
