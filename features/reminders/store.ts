import { randomUUID } from 'node:crypto';
import { type ColumnType, type Generated, type Selectable, sql } from 'kysely';
import { lock } from '#agent/tools/lock';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import type { Tables } from '#db/tables';
import type { Repeat, Schedule } from '#language/schedule/types';
import { type AskingDevice, refuse } from '#protocol/index';
import { DAY_MS } from '#runtime/durations';
import { say } from './replies.ts';

export const MAX_REMINDERS = 1000;
const JUST_FIRED_MS = 3_600_000;

/** All that a routine may do. */
export interface Plan {
  task: string;
  tools: string[];
  needsApproval: boolean;
  /** An MCP server of its tools that was since removed or replaced. The routine no longer runs. */
  lostServer?: string;
}

type OptionalJson<T> = ColumnType<T | null, string | null, string | null>;

declare module '#db/tables' {
  interface Tables {
    reminders: {
      id: string;
      position: Generated<number>;
      conversationId: string;
      text: string;
      /** The language that it is announced in. */
      language: string;
      timeZone: string;
      repeat: OptionalJson<Repeat>;
      dueAt: Date;
      occurrence: string;
      queued: boolean;
      /** The event that it follows, with that event's start as last seen. */
      follows: ColumnType<{ eventId: string; start: number; isGone?: true } | null, string | undefined, string>;
      plan: OptionalJson<Plan>;
    };
    deliveries: {
      id: string;
      kind: 'reminder' | 'routine' | 'timer';
      conversationId: string;
      text: string;
      language: Generated<string>;
      timeZone: string;
      plan: OptionalJson<Plan>;
      dueAt: Date;
      at: Date;
      announcement: string | null;
      seen: boolean;
      toPost: boolean;
    };
  }
}

export type StoredReminder = Selectable<Tables['reminders']>;
/** One that a reply may name. The words of a hidden one must not be said. */
export type NamedReminder = StoredReminder & { isHidden: boolean };
type NewReminder = {
  id?: string;
  conversationId: string;
  text: string;
  language: string;
  schedule: Schedule;
  plan?: Plan | null;
};
export type Delivery = Selectable<Tables['deliveries']>;

/** The columns of a new occurrence. The host finds it unqueued once this commits, also after a crash. */
const occurrenceOf = ({ dueAt, timeZone, repeat }: Schedule) => ({
  dueAt,
  timeZone,
  repeat: repeat && json(repeat),
  occurrence: randomUUID(),
  queued: false,
});

const soonestFirst = (db: Db) => db.selectFrom('reminders').selectAll().orderBy('dueAt').orderBy('position');

export const listReminders = (db: Db): Promise<StoredReminder[]> => soonestFirst(db).execute();

/** Without those whose event is gone. */
export const comingReminders = async (db: Db): Promise<StoredReminder[]> =>
  (await listReminders(db)).filter(({ follows }) => !follows?.isGone);

/** All of them, kept from delivery and from other changes until the transaction ends. */
export async function lockReminders(tx: Db): Promise<StoredReminder[]> {
  await lock(tx, 'reminders');
  return soonestFirst(tx).forUpdate().execute();
}

export async function insertReminder(
  db: Db,
  { id = randomUUID(), schedule, plan, ...reminder }: NewReminder,
): Promise<string> {
  const { count } = await db
    .selectFrom('reminders')
    .select(sql<number>`count(*)`.as('count'))
    .executeTakeFirstOrThrow();
  if (count >= MAX_REMINDERS) refuse(say(reminder.language, 'full', { limit: MAX_REMINDERS }));
  await db
    .insertInto('reminders')
    .values({ id, ...reminder, ...occurrenceOf(schedule), plan: plan ? json(plan) : null })
    .execute();
  return id;
}

export async function updateReminder(
  db: Db,
  { id, text, conversationId, schedule }: { id: string; text?: string; conversationId?: string; schedule?: Schedule },
): Promise<void> {
  const changes = { text, conversationId, ...(schedule && occurrenceOf(schedule)) };
  await db.updateTable('reminders').set(changes).where('id', '=', id).execute();
}

export async function deleteReminders(db: Db, ids: string[]): Promise<void> {
  await db.deleteFrom('reminders').where('id', 'in', ids).execute();
}

/** The reminders that fired since a time, the latest first. */
export function firedReminders(db: Db, since: Date): Promise<Delivery[]> {
  const reminders = db.selectFrom('deliveries').selectAll().where('kind', '=', 'reminder');
  return reminders.where('at', '>', since).orderBy('at', 'desc').execute();
}

/** The last day's reminders, the latest first. There are none once the latest has been seen and is an hour old. */
export async function justFired(db: Db, now: Date): Promise<Delivery[]> {
  const fired = await firedReminders(db, new Date(now.getTime() - DAY_MS));
  const [latest] = fired;
  return latest?.seen && now.getTime() - latest.at.getTime() > JUST_FIRED_MS ? [] : fired;
}

export function unseenDeliveries(db: Db): Promise<Delivery[]> {
  const unseen = db.selectFrom('deliveries').selectAll().where('seen', '=', false);
  return unseen.where('announcement', 'is not', null).orderBy('dueAt').execute();
}

/** Those with these ids, or all. */
export async function markSeen(db: Db, ids?: string[]): Promise<void> {
  if (ids?.length === 0) return;
  const told = db.updateTable('deliveries').set({ seen: true }).where('announcement', 'is not', null);
  await (ids ? told.where('id', 'in', ids) : told.where('seen', '=', false)).execute();
}

/** Who reads a reply. A protocol method has no conversation, and its answer is not stored. */
export interface Reader {
  db: Db;
  conversationId?: string;
  isPrivate?: boolean;
  device?: AskingDevice;
}

type Placed = Pick<StoredReminder, 'conversationId' | 'plan'>;

/** A talk-only device reaches what it set itself, and with the grant of memories all but other devices' routines. */
async function inReach<Row extends Placed>(rows: Row[], { db, device }: Reader): Promise<Row[]> {
  if (!device?.talkOnly) return rows;
  const sources = rows.map((row) => row.conversationId);
  const { rows: own } = await sql<{ id: string }>`
    select id from conversations where id = any (${sources}::uuid[]) and device_id = ${device.id}`.execute(db);
  const isOwn = new Set(own.map(({ id }) => id));
  return rows.filter((row) => isOwn.has(row.conversationId) || (!row.plan && device.grants.includes('memories')));
}

/** Those that the reader may reach. What a private conversation set is hidden, if the reply will be stored in an ordinary one. */
export async function withPrivacy<Row extends Placed>(
  all: Row[],
  reader: Reader,
): Promise<(Row & { isHidden: boolean })[]> {
  const { db, conversationId, isPrivate } = reader;
  const rows = await inReach(all, reader);
  const isStored = conversationId !== undefined && !isPrivate;
  const sources = rows.map((row) => row.conversationId);
  const found = sql<{ id: string }>`select id from conversations where id = any (${sources}::uuid[]) and private`;
  const hidden = isStored ? (await found.execute(db)).rows : [];
  return rows.map((row) => ({ ...row, isHidden: hidden.some(({ id }) => id === row.conversationId) }));
}
