import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { Conflict, type DataHooks, mayUse, type UndoHooks } from '#agent/index';
import type { Db } from '#db/database';
import type { AskingDevice } from '#protocol/index';
import { type Exact, idsIn, OPEN } from '../calls.ts';

export const MAX_PLANS = 100;

/** A change that waits for its time. */
export interface Plan {
  id: string;
  conversationId: string;
  /** The device whose conversation that is. */
  deviceId?: string | null;
  dueAt: Date;
  call: { tool: string; arguments: Exact };
  language: string;
}

export async function listPlans(db: Db): Promise<Plan[]> {
  const { rows } = await sql<Omit<Plan, 'call'> & { call: string }>`
    select p.id, p.conversation_id, c.device_id, p.due_at, p.call::text, p.language
    from home_plans p join conversations c on c.id = p.conversation_id order by p.due_at, p.id`.execute(db);
  return rows.map((row) => ({ ...row, call: JSON.parse(row.call) }));
}

export async function addPlan(db: Db, { conversationId, dueAt, call, language }: Omit<Plan, 'id'>): Promise<void> {
  await sql`
    insert into home_plans (id, conversation_id, due_at, call, language)
    values (${randomUUID()}, ${conversationId}, ${dueAt}, ${JSON.stringify(call)}::text::jsonb, ${language})`.execute(
    db,
  );
}

export async function deletePlans(db: Db, ids: string[]): Promise<void> {
  await sql`delete from home_plans where id = any (${ids}::uuid[])`.execute(db);
}

/** A talk-only device reaches only the plans that it made, and those for locks and doors only while it may use them. */
export const mayKnow = ({ call, deviceId }: Plan, device?: AskingDevice): boolean =>
  (!device?.talkOnly || device.id === deviceId) &&
  (mayUse(device, 'locks') ||
    (call.tool !== OPEN && !idsIn(call.arguments).some((id) => /^(lock|alarm_control_panel)\./.test(id))));

export const undo: UndoHooks = {
  tables: { home_plans: {} },
  // Bringing a plan back may neither open a door unasked nor act at once.
  async prepare(wanted, { now }) {
    const isBarred = (row: Record<string, unknown>): boolean =>
      Object(row.call).tool === OPEN || new Date(String(row.due_at)) <= now;
    if (wanted.some(({ after }) => after && isBarred(after))) throw new Conflict();
    return wanted;
  },
};

export const data: DataHooks = {
  async afterRestore(tx, now) {
    await sql`delete from home_plans where due_at <= ${now}`.execute(tx);
    return [];
  },
};
