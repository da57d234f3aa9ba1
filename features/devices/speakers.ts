import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import { refuse } from '#protocol/index';
import type { Device } from './protocol.ts';
import { toDevice } from './store.ts';

const MAX_SPEAKERS = 200;
const MAX_NAME_CHARACTERS = 100;

/** `key` is the id that the program behind it gives. Its `name` counts the first time, and its `room` whenever it has one. */
export interface Speaker {
  key: string;
  name?: string;
  room?: string;
}

export async function seeSpeaker(db: Db, { key, name = key, room }: Speaker, onChanged: () => void): Promise<Device> {
  const others = await db.selectFrom('devices').select(['speaker', 'room']).where('speaker', 'is not', null).execute();
  const before = others.find(({ speaker }) => speaker === key);
  if (!before && others.length >= MAX_SPEAKERS)
    refuse(`Sayso knows ${MAX_SPEAKERS} speakers, which is the most. Revoke some first.`);
  const seen = { room: room?.slice(0, MAX_NAME_CHARACTERS), seenAt: sql<Date>`now()` };
  const shown = name.replace(/\p{Cc}/gu, ' ').slice(0, MAX_NAME_CHARACTERS);
  const row = await db
    .insertInto('devices')
    .values({ id: randomUUID(), name: shown, speaker: key, talkOnly: true, ...seen })
    .onConflict((conflict) => conflict.column('speaker').doUpdateSet(seen))
    .returningAll()
    .executeTakeFirstOrThrow();
  if (before?.room !== row.room) onChanged();
  return toDevice(row);
}

export async function speakerOf(db: Db, conversationId: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('conversations')
    .innerJoin('devices', 'devices.id', 'deviceId')
    .select('speaker')
    .where('conversations.id', '=', conversationId)
    .executeTakeFirst();
  return row?.speaker ?? undefined;
}
