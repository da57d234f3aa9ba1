import { randomBytes, randomUUID } from 'node:crypto';
import { type ColumnType, type Generated, type Selectable, sql } from 'kysely';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import type { Tables } from '#db/tables';
import { type Grant, type ParsedParams, refuse, usageError } from '#protocol/index';
import { sha256 } from '#runtime/sha256';
import type { Device } from './protocol.ts';

declare module '#db/tables' {
  interface Tables {
    devices: {
      id: string;
      name: string;
      tokenHash: string | null;
      speaker: string | null;
      talkOnly: Generated<boolean>;
      room: string | null;
      grants: ColumnType<Grant[], string | undefined, string>;
      pairedAt: Generated<Date>;
      seenAt: Date | null;
    };
  }
}

export type Pairing = ParsedParams<'local.device.add'>;

const MAX_DEVICES = 10_000;
/** So that a busy device costs a read for each request, and seldom a write. */
const unseenLately = sql<boolean>`seen_at is null or seen_at < now() - interval '5 minutes'`;

const NO_DEVICE = 'There is no such device. `sayso devices` lists them.';
const GRANTS_NEED_TALK_ONLY = 'Grants are for a talk-only device. Any other may use everything.';

export const toDevice = ({
  id,
  name,
  room,
  talkOnly,
  grants,
  pairedAt,
  seenAt,
}: Selectable<Tables['devices']>): Device => ({
  id,
  name,
  room,
  talkOnly,
  grants,
  pairedAt: pairedAt.toISOString(),
  seenAt: seenAt?.toISOString() ?? null,
});

export async function addDevice(db: Db, { grants = [], ...pairing }: Pairing): Promise<Device & { token: string }> {
  if (grants.length > 0 && !pairing.talkOnly) throw usageError(GRANTS_NEED_TALK_ONLY);
  const { count } = await db
    .selectFrom('devices')
    .select(db.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  if (count >= MAX_DEVICES) refuse(`${MAX_DEVICES} devices are paired, which is the most. Revoke some first.`);
  const id = randomUUID();
  const token = `${id}.${randomBytes(32).toString('base64url')}`;
  const row = await db
    .insertInto('devices')
    .values({ id, ...pairing, grants: json([...new Set(grants)]), tokenHash: sha256(token) })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { ...toDevice(row), token };
}

export async function listDevices(db: Db): Promise<Device[]> {
  return (await db.selectFrom('devices').selectAll().orderBy('pairedAt').execute()).map(toDevice);
}

export async function readDevice(db: Db, id: string): Promise<Device | undefined> {
  const row = await db.selectFrom('devices').selectAll().where('id', '=', id).executeTakeFirst();
  return row && toDevice(row);
}

export async function updateDevice(
  db: Db,
  { id, grants, ...changes }: ParsedParams<'device.update'> & { name?: string },
): Promise<Device> {
  const before = await readDevice(db, id);
  if (!before) throw usageError(NO_DEVICE);
  if (grants?.length && !before.talkOnly && !changes.talkOnly) throw usageError(GRANTS_NEED_TALK_ONLY);
  const row = await db
    .updateTable('devices')
    .set({ id, ...changes, grants: grants && json([...new Set(grants)]) })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow(() => usageError(NO_DEVICE));
  return toDevice(row);
}

/** Returns the ids that were paired. */
export async function removeDevices(db: Db, ids: string[]): Promise<string[]> {
  return (await db.deleteFrom('devices').where('id', 'in', ids).returning('id').execute()).map(({ id }) => id);
}

/** The paired devices among those named, each noted as seen. */
export async function seeDevices(db: Db, which: { token: string } | { ids: string[] }): Promise<Device[]> {
  const paired = db.selectFrom('devices').selectAll().select(sql<boolean>`(${unseenLately})`.as('isStale'));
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
  return rows.map(toDevice);
}
