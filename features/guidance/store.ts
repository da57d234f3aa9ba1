import { randomUUID } from 'node:crypto';
import { type Generated, type Selectable, sql, type Updateable } from 'kysely';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import type { Json, Tables } from '#db/tables';
import { usageError } from '#protocol/index';
import { DAY_MS } from '#runtime/durations';
import type { Lesson } from './protocol.ts';

declare module '#db/tables' {
  interface Tables {
    lessons: Pick<Lesson, 'id' | 'layer' | 'task' | 'text' | 'origin'> & {
      earlier: Json<string[]>;
      state: Generated<Lesson['state']>;
      messageId: string | null;
      vector: Uint8Array | null;
      vectorModel: string | null;
      createdAt: Generated<Date>;
      changedAt: Generated<Date>;
      removedAt: Date | null;
    };
  }
}

/** This many failures in a row retire a lesson. */
const FAILURES_TO_RETIRE = 3;

export type StoredLesson = Selectable<Tables['lessons']>;
type NewLesson = Pick<Lesson, 'layer' | 'text' | 'origin'> & { task?: string; messageId?: string };

export async function listLessons(db: Db): Promise<Lesson[]> {
  const { rows } = await sql<Omit<Lesson, 'createdAt'> & { createdAt: Date }>`
    select id, layer, task, text, earlier, state, origin, created_at, uses, failures,
      (select json_build_object('conversationId', conversation_id, 'request', m.text) from messages m where m.id = message_id)
        as source
    from lessons, lateral (
      select count(*) as uses, count(*) filter (where failed) as failures from lesson_uses where lesson_id = id
    ) fared
    where removed_at is null
    order by created_at desc`.execute(db);
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

/** With the request that taught each. */
export function readLessons(db: Db): Promise<(StoredLesson & { request: string | null })[]> {
  return db
    .selectFrom('lessons')
    .leftJoin('messages', 'messages.id', 'messageId')
    .selectAll('lessons')
    .select('messages.text as request')
    .where('removedAt', 'is', null)
    .orderBy('createdAt')
    .execute();
}

export function readLesson(db: Db, id: string, { removed = false } = {}): Promise<StoredLesson> {
  return db
    .selectFrom('lessons')
    .selectAll()
    .where('id', '=', id)
    .where('removedAt', removed ? 'is not' : 'is', null)
    .executeTakeFirstOrThrow(() =>
      usageError(
        removed
          ? 'That lesson is not removed, or is gone for good.'
          : `There is no lesson ${id}. \`sayso guidance\` lists them.`,
      ),
    );
}

export async function addLesson(db: Db, lesson: NewLesson): Promise<string> {
  const id = randomUUID();
  await db
    .insertInto('lessons')
    .values({ ...lesson, id, earlier: json([]) })
    .execute();
  return id;
}

/** A lesson that the user has changed starts with a clean record. */
export async function changeLesson(db: Db, id: string, change: Updateable<Tables['lessons']>): Promise<void> {
  await db
    .updateTable('lessons')
    .set({ ...change, changedAt: sql`clock_timestamp()` })
    .where('id', '=', id)
    .execute();
}

export async function keepVector(
  db: Db,
  { id, text }: StoredLesson,
  made: { vector: Float32Array; model: string },
): Promise<void> {
  const vector = new Uint8Array(made.vector.slice().buffer);
  await db
    .updateTable('lessons')
    .set({ vector, vectorModel: made.model })
    .where('id', '=', id)
    .where('text', '=', text)
    .execute();
}

export async function setRemoved(db: Db, id: string, removedAt: Date | null): Promise<void> {
  await db.updateTable('lessons').set({ removedAt }).where('id', '=', id).execute();
}

/** Deletes the lessons whose removal can no longer be undone. */
export async function purgeRemoved(db: Db): Promise<void> {
  await db
    .deleteFrom('lessons')
    .where('removedAt', '<', new Date(Date.now() - DAY_MS))
    .execute();
}

export async function recordUses(
  db: Db,
  { turnId, ids, failed }: { turnId: string; ids: string[]; failed: boolean },
): Promise<void> {
  await sql`
    insert into lesson_uses (lesson_id, turn_id, failed)
    select id, ${turnId}::uuid, ${failed} from lessons where id = any (${ids}::uuid[]) on conflict do nothing`.execute(
    db,
  );
}

/** For a turn that seemed to go well until the user corrected it. */
export async function recordCorrected(db: Db, turnId: string): Promise<void> {
  await sql`update lesson_uses set failed = true where turn_id = ${turnId}`.execute(db);
}

export async function retireFailing(db: Db): Promise<void> {
  await sql`
    update lessons set state = 'retired' where state = 'active' and ${FAILURES_TO_RETIRE} = (
      select count(*) filter (where failed) from (
        select failed from lesson_uses where lesson_id = id and at > changed_at order by at desc limit ${FAILURES_TO_RETIRE}
      ) latest)`.execute(db);
}
