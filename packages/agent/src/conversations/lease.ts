import { type RawBuilder, sql, type Updateable } from 'kysely';
import type { Db } from '#db/database';
import type { Tables } from '#db/tables';
import { SaysoError } from '#protocol/index';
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

type Change = Updateable<Tables['turns']>;

/**
 * Changes a turn that is under way, and makes the other writes with it, in one statement. Each of those must select
 * from `turn`, which has the turn's `id`, and no row if the lease is lost.
 */
export async function writeForTurn(
  db: Db,
  { turnId, epoch }: Lease,
  change: Change,
  writes: RawBuilder<unknown>[],
): Promise<void> {
  const update = db
    .updateTable('turns')
    .set(change)
    .where('id', '=', turnId)
    .where('leaseEpoch', '=', epoch)
    .where('endedAt', 'is', null)
    .returning('id');
  const others = writes.map((write, index) => sql`, ${sql.raw(`write${index}`)} as (${write})`);
  const { rows } = await sql`with turn as (${update}) ${sql.join(others, sql``)} select id from turn`.execute(db);
  if (rows.length === 0) throw new LeaseLost();
}

/** Changes a turn that is under way, and holds its lease as `holdLease` does. */
export const updateTurn = (tx: Db, lease: Lease, change: Change): Promise<void> => writeForTurn(tx, lease, change, []);
