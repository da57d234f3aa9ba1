import type { Updateable } from 'kysely';
import type { Db } from '#db/database';
import type { Tables } from '#db/tables';
import { SaysoError } from '#protocol/errors';
import './tables.ts';

/** The right to write for a turn. A host that has lost it writes nothing more. */
export interface Lease {
  turnId: string;
  epoch: number;
}

export const FIRST_EPOCH = 1;

export class LeaseLost extends SaysoError {
  constructor() {
    super('internal', 'This host no longer holds the turn.');
  }
}

/** Call it first in a transaction that writes for a turn. The lease cannot move until that transaction ends. */
export async function holdLease(tx: Db, { turnId, epoch }: Lease): Promise<void> {
  await tx
    .selectFrom('turns')
    .select('id')
    .where('id', '=', turnId)
    .where('leaseEpoch', '=', epoch)
    .where('endedAt', 'is', null)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => new LeaseLost());
}

/** Changes a turn that is under way, and holds its lease as `holdLease` does. */
export async function updateTurn(tx: Db, { turnId, epoch }: Lease, change: Updateable<Tables['turns']>): Promise<void> {
  await tx
    .updateTable('turns')
    .set(change)
    .where('id', '=', turnId)
    .where('leaseEpoch', '=', epoch)
    .where('endedAt', 'is', null)
    .returning('id')
    .executeTakeFirstOrThrow(() => new LeaseLost());
}
