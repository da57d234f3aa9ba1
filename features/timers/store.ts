import { randomUUID } from 'node:crypto';
import type { Generated } from 'kysely';
import type { Db } from '#db/database';
import { DEFAULT_LANGUAGE } from '#language/files';
import { labelOf, say } from './language.ts';
import type { Timer as ShownTimer } from './protocol.ts';

declare module '#db/tables' {
  interface Tables {
    timers: {
      id: string;
      position: Generated<number>;
      conversationId: string;
      name: string | null;
      seconds: number;
      endsAt: Date | null;
      pausedMs: number | null;
      language: Generated<string>;
    };
  }
}

export interface Timer extends Omit<ShownTimer, 'endsAt'> {
  name: string | null;
  /** Null while it is paused. */
  endsAt: Date | null;
}

/** Every timer in the home, in the order that they were set. */
export async function listTimers(db: Db, now: Date): Promise<Timer[]> {
  const rows = await db.selectFrom('timers').selectAll().orderBy('position').execute();
  return rows.map(({ id, name, seconds, endsAt, pausedMs, conversationId, language }) => {
    const remainingMs = endsAt ? Math.max(0, endsAt.getTime() - now.getTime()) : (pausedMs ?? 0);
    return {
      id,
      name,
      label: labelOf({ name, seconds }, DEFAULT_LANGUAGE),
      language,
      ownLabel: labelOf({ name, seconds }, language),
      done: say(language, 'done', { label: labelOf({ name, seconds }, language) }),
      seconds,
      state: !endsAt ? 'paused' : remainingMs > 0 ? 'running' : 'ringing',
      endsAt,
      remainingSeconds: Math.ceil(remainingMs / 1000),
      conversationId,
    };
  });
}

/** Ends every ringing timer, or the one with this id if it is ringing. Returns the ids of those that it ended. */
export async function dismissTimers(db: Db, now: Date, id?: string): Promise<string[]> {
  const ringing = db.deleteFrom('timers').where('endsAt', '<=', now);
  const rows = await (id === undefined ? ringing : ringing.where('id', '=', id)).returning('id').execute();
  return rows.map((row) => row.id);
}

export async function insertTimer(
  db: Db,
  timer: Pick<Timer, 'name' | 'seconds' | 'endsAt' | 'conversationId' | 'language'>,
): Promise<string> {
  const id = randomUUID();
  await db
    .insertInto('timers')
    .values({ id, ...timer })
    .execute();
  return id;
}

export async function deleteTimer(db: Db, id: string): Promise<void> {
  await db.deleteFrom('timers').where('id', '=', id).execute();
}

/** Gives a timer this much time from `now`, running or paused. */
export async function setRemaining(
  db: Db,
  { id, remainingMs, paused, now }: { id: string; remainingMs: number; paused: boolean; now: Date },
): Promise<void> {
  const running = { endsAt: new Date(now.getTime() + remainingMs), pausedMs: null };
  await db
    .updateTable('timers')
    .set(paused ? { endsAt: null, pausedMs: remainingMs } : running)
    .where('id', '=', id)
    .execute();
}
