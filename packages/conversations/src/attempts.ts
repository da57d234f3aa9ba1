import type { Db } from '#db/database';
import { json } from '#db/storable';
import { type Lease, updateTurn } from './lease.ts';

// Each notes how far the turn has come, for a process that has to go on with it.

export async function recordAttempt(
  db: Db,
  lease: Lease,
  { modelCalls = 0, ...attempt }: { id: string; number: number; task: string; revision: number; modelCalls?: number },
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await updateTurn(tx, lease, { task: attempt.task, modelCalls });
    await tx
      .insertInto('attempts')
      .values({ ...attempt, turnId: lease.turnId })
      .execute();
  });
}

export async function recordStep(
  db: Db,
  lease: Lease,
  { attemptId, number, step, modelCalls }: { attemptId: string; number: number; step: unknown; modelCalls: number },
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await updateTurn(tx, lease, { modelCalls });
    await tx
      .insertInto('steps')
      .values({ attemptId, number, step: json(step) })
      .execute();
  });
}
