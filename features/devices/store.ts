import { randomBytes, randomUUID } from 'node:crypto';
import { type Generated, type Selectable, sql } from 'kysely';
import type { Db } from '#db/database';
import type { Tables } from '#db/tables';
import { refuse, usageError } from '#protocol/index';
import { sha256 } from '#runtime/sha256';
import type { Device } from './protocol.ts';

declare module '#db/tables' {
  interface Tables {
    devices: { id: string; name: string; tokenHash: string; pairedAt: Generated<Date>; seenAt: Date | null };
  }
}

const MAX_DEVICES = 10_000;
/** So that a busy device costs a read for each request, and seldom a write. */
const unseenLately = sql<boolean>`seen_at is null or seen_at < now() - interval '5 minutes'`;

const toDevice = ({ id, name, pairedAt, seenAt }: Selectable<Tables['devices']>): Device => ({
  id,
  name,
  pairedAt: pairedAt.toISOString(),
  seenAt: seenAt?.toISOString() ?? null,
});

export async function addDevice(db: Db, name: string): Promise<Device & { token: string }> {
  const { count } = await db
    .selectFrom('devices')
    .select(db.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  if (count >= MAX_DEVICES) refuse(`${MAX_DEVICES} devices are paired, which is the most. Revoke some first.`);
  const id = randomUUID();
  const token = `${id}.${randomBytes(32).toString('base64url')}`;
  const row = await db
    .insertInto('devices')
    .values({ id, name, tokenHash: sha256(token) })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { ...toDevice(row), token };
}

export async function listDevices(db: Db): Promise<Device[]> {
  return (await db.selectFrom('devices').selectAll().orderBy('pairedAt').execute()).map(toDevice);
}

export async function renameDevice(db: Db, { id, name }: { id: string; name: string }): Promise<void> {
  const { numUpdatedRows } = await db.updateTable('devices').set({ name }).where('id', '=', id).executeTakeFirst();
  if (!numUpdatedRows) throw usageError('There is no such device. `sayso devices` lists them.');
}

/** Returns the ids that were paired. */
export async function removeDevices(db: Db, ids: string[]): Promise<string[]> {
  return (await db.deleteFrom('devices').where('id', 'in', ids).returning('id').execute()).map(({ id }) => id);
}

/** The ids of the paired devices among those named, each noted as seen. */
export async function seeDevices(db: Db, which: { token: string } | { ids: string[] }): Promise<string[]> {
  const paired = db.selectFrom('devices').select(['id', sql<boolean>`(${unseenLately})`.as('isStale')]);
  const rows = await ('token' in which
    ? paired.where('tokenHash', '=', sha256(which.token))
    : paired.where('id', 'in', which.ids)
  ).execute();
  const stale = rows.filter(({ isStale }) => isStale).map(({ id }) => id);
  if (stale.length > 0) {
    // A full disk, or a deadlock with another host's update, must not lock a device out.
    await db
      .updateTable('devices')
      .set({ seenAt: sql`now()` })
      .where('id', 'in', stale)
      .execute()
      .catch(() => {});
  }
  return rows.map(({ id }) => id);
}
