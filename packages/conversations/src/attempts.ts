import type { Db } from '#db/database';
import { json } from '#db/storable';
import { holdLease, type Lease } from './turns.ts';

export async function recordAttempt(
  db: Db,
  lease: Lease,
  attempt: { id: string; number: number; task: string; revision: number },
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await holdLease(tx, lease);
    await tx
      .insertInto('attempts')
      .values({ ...attempt, turnId: lease.turnId })
      .execute();
  });
}

export async function recordStep(
  db: Db,
  lease: Lease,
  { attemptId, number, step }: { attemptId: string; number: number; step: unknown },
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await holdLease(tx, lease);
    await tx
      .insertInto('steps')
      .values({ attemptId, number, step: json(step) })
      .execute();
  });
}
