import { sql } from 'kysely';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import type { Receipt } from '#protocol/index';
import type { Pending } from '../tools/command.ts';
import type { Scope } from '../tools/tool.ts';

/** A receipt, with the fields that clients are not shown. */
export interface Entry extends Receipt {
  attemptId: string;
  fingerprint: string;
  /** Its result is outside text. */
  outside: boolean;
  expiresAt?: Date | null;
  /** What its tool asked the user for. */
  pending?: Pending;
}

export function publicPart(entry: Entry): Receipt {
  const {
    attemptId: _attempt,
    fingerprint: _print,
    outside: _outside,
    expiresAt: _expiry,
    pending: _pending,
    ...receipt
  } = entry;
  return receipt;
}

/** Stores a new receipt, or the outcome of a started one, in one statement. A private one has no text. */
export async function writeReceipt(tx: Db, entry: Entry, { isPrivate }: Pick<Scope, 'isPrivate'>): Promise<void> {
  const { id, turnId, attemptId, tool, effect, fingerprint, status, allowedBy, say } = entry;
  const texts = isPrivate ? [json(null), null, json(null)] : [json(entry.arguments), say, json(entry.data)];
  const endedAt = status === 'started' ? null : new Date();
  await sql`
    with ledger as (
      insert into receipts (id, turn_id, attempt_id, tool, effect, fingerprint, status, allowed_by, started_at, ended_at,
        outside, expires_at)
      values (${id}, ${turnId}, ${attemptId}, ${tool}, ${effect}, ${fingerprint}, ${status}, ${allowedBy}, ${entry.at}, ${endedAt},
        ${entry.outside}, ${entry.expiresAt ?? null})
      on conflict (id) do update set status = excluded.status, ended_at = excluded.ended_at, outside = excluded.outside
    )
    insert into receipt_texts (receipt_id, arguments, say, data)
    values (${id}, ${sql.join(texts)})
    on conflict (receipt_id) do update set say = excluded.say, data = excluded.data`.execute(tx);
}

/** Whether the same change, in any turn, is in flight or has an outcome that nobody knows. */
export async function isUnsettled(db: Db, fingerprint: string): Promise<boolean> {
  const { rows } = await sql`
    select 1 from receipts
    where fingerprint = ${fingerprint} and status in ('started', 'uncertain') and answered_by is null limit 1`.execute(
    db,
  );
  return rows.length > 0;
}
