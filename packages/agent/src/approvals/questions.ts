import { type RawBuilder, sql } from 'kysely';
import type { Db } from '#db/database';
import type { Receipt, Result } from '#protocol/index';
import { type Entry, publicPart } from '../gate/receipts.ts';

const LISTED_QUESTIONS = 200;

/** A call that the user was asked about, and where it came from. */
export interface Question {
  entry: Entry;
  conversationId: string;
  /** The turn whose request led to it. */
  rootTurnId: string;
  request: string;
  task: string;
  /** No model had a part in the request. */
  direct: boolean;
  isRequestOutside: boolean;
}

type Row = Omit<Entry, 'at'> & Omit<Question, 'entry'> & { at: Date };

async function read(db: Db, condition: RawBuilder<unknown>, limit: number | null = null): Promise<Question[]> {
  const { rows } = await sql<Row>`
    select r.id, r.turn_id, r.tool, x.arguments, r.effect, r.status, r.allowed_by, coalesce(x.say, '') as say, x.data,
      r.answered_by, r.started_at as at, r.attempt_id, r.fingerprint, r.outside, r.expires_at, r.may_always_allow,
      t.conversation_id, a.task,
      root.id as root_turn_id, root.ended_at is not null and root.model_calls = 0 and root.state <> 'failed' as direct,
      root.options ->> 'origin' is not null as is_request_outside,
      coalesce((select text from messages where id = root.id), '') as request
    from receipts r join attempts a on a.id = r.attempt_id join turns t on t.id = r.turn_id
    join turns root on root.id = coalesce(t.continues, t.id) left join receipt_texts x on x.receipt_id = r.id
    where ${condition} order by r.position desc limit ${limit}`.execute(db);
  return rows.reverse().map(({ conversationId, rootTurnId, request, task, direct, isRequestOutside, ...row }) => {
    const entry = {
      ...row,
      data: row.data ?? undefined,
      answeredBy: row.answeredBy ?? undefined,
      mayAlwaysAllow: row.mayAlwaysAllow ?? undefined,
      at: row.at.toISOString(),
    };
    return { entry, conversationId, rootTurnId, request, task, direct, isRequestOutside };
  });
}

const isOpen = (): RawBuilder<boolean> =>
  sql`answered_by is null and (status = 'uncertain' or status = 'awaiting-approval' and expires_at > ${new Date()})`;

export async function listQuestions(db: Db): Promise<Result<'question.list'>['questions']> {
  return (await read(db, isOpen(), LISTED_QUESTIONS)).map(({ entry, conversationId }) => ({
    ...publicPart(entry),
    conversationId,
    expiresAt: entry.expiresAt?.toISOString() ?? null,
    mayAlwaysAllow: entry.mayAlwaysAllow ?? false,
  }));
}

/** Notes that a standing permission would have spared this question. */
export async function offerAlways(tx: Db, receiptId: string): Promise<void> {
  await sql`update receipts set may_always_allow = true where id = ${receiptId}`.execute(tx);
}

/** Whether a call was made for the same request, behind a question, before its tool had run at all. */
export async function wasPutOff(db: Db, { turnId, tool, fingerprint }: Entry): Promise<boolean> {
  const { rows } = await sql`
    with made as (
      select r.* from turns own join turns t on own.continues in (t.id, t.continues) join receipts r on r.turn_id = t.id
      where own.id = ${turnId} and r.tool = ${tool}
    )
    select from made put_off where fingerprint = ${fingerprint} and status = 'refused' and not exists (
      select from made where status in ('succeeded', 'uncertain') and position < put_off.position)`.execute(db);
  return rows.length > 0;
}

export async function readQuestion(db: Db, receiptId: string): Promise<Question | undefined> {
  return (await read(db, sql`r.id = ${receiptId}`))[0];
}

/** What has been done or declined for a request, over the turn that took it and those that answered its questions. */
export async function readDone(db: Db, rootTurnId: string): Promise<Entry[]> {
  const turns = sql`select id from turns where id = ${rootTurnId} or continues = ${rootTurnId}`;
  const done = await read(
    db,
    sql`r.status in ('succeeded', 'failed', 'declined') and r.turn_id = any (array(${turns}))`,
  );
  return done.map(({ entry }) => entry);
}

/** The calls of a turn that the gate did not let through. */
export const readRefused = (db: Db, turnId: string): Promise<Question[]> =>
  read(db, sql`r.turn_id = ${turnId} and r.status = 'refused'`);

/** Every receipt of one turn, whatever its outcome. */
export async function readEntries(db: Db, turnId: string): Promise<Entry[]> {
  return (await read(db, sql`r.turn_id = ${turnId}`)).map(({ entry }) => entry);
}

/** Records the answer to a question. It returns false if the question is not open, so an approval works only once. */
export async function closeQuestion(
  tx: Db,
  { entry, status, by }: { entry: Entry; status: Receipt['status']; by: string },
): Promise<boolean> {
  const { rows } = await sql`
    update receipts set status = ${status}, answered_by = ${by} where id = ${entry.id} and ${isOpen()} returning id`.execute(
    tx,
  );
  if (rows.length === 0) return false;
  const state = status === 'approved' ? 'completed' : 'no-action';
  await sql`update turns set state = ${state} where id = ${entry.turnId} and state = 'awaiting-approval'`.execute(tx);
  if (status === 'approved') {
    // The user has said to make the change, knowing that an earlier try may have made it.
    await sql`
      update receipts set answered_by = ${by}
      where fingerprint = ${entry.fingerprint} and status = 'uncertain' and answered_by is null
        and ended_at <= ${entry.at}`.execute(tx);
  }
  return true;
}
