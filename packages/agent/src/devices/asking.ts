import type { Db } from '#db/database';
import { type AskingDevice, Forbidden, refuse, type TurnRequest } from '#protocol/index';
import { locate, type Place } from '../conversations/conversations.ts';
import type { Feature } from '../feature.ts';

/** All that a talk-only device may put in a request. */
const OPEN_FIELDS: string[] = [
  'text',
  'turnId',
  'conversationId',
  'new',
  'private',
  'deliberate',
  'answers',
  'call',
  'transcribeMs',
  'unsure',
] satisfies (keyof TurnRequest)[];

const mayPress = (features: readonly Feature[], tool: string): boolean =>
  features.some(({ tools }) => tools?.().some(({ name, anyoneMayPress }) => anyoneMayPress && name === tool));

export function checkRequest(features: readonly Feature[], request: Partial<TurnRequest>, device?: AskingDevice): void {
  if (!device?.talkOnly) return;
  const [closed] =
    Object.entries(request).find(([name, value]) => value !== undefined && !OPEN_FIELDS.includes(name)) ?? [];
  if (closed) throw new Forbidden(`pass \`${closed}\``);
  if (request.call && !mayPress(features, request.call.tool)) throw new Forbidden('pass `call` for that tool');
  if (request.answers?.answer === 'always') throw new Forbidden('always allow a tool');
}

/** The device as it is now, since the owner may have changed or revoked it after it connected. */
async function currentDevice(features: readonly Feature[], id: string): Promise<AskingDevice | undefined> {
  return features.find(({ deviceWithId }) => deviceWithId)?.deviceWithId?.(id);
}

/** The same for a talk-only device, without which nothing runs in its conversations. */
const stillPaired = async (features: readonly Feature[], id: string): Promise<AskingDevice> =>
  (await currentDevice(features, id)) ?? refuse('The device that this conversation belongs to has been revoked.');

/** Where a device's request would go. It throws if the device may not make it, and writes nothing. */
export async function locateFor(
  { db, features }: { db: Db; features: readonly Feature[] },
  request: Partial<TurnRequest>,
  device?: AskingDevice,
): Promise<Place> {
  checkRequest(features, request, device);
  return locate(db, request, device?.talkOnly ? await stillPaired(features, device.id) : undefined);
}

/** The device whose room and limits a turn has: its conversation's, or else the one that asked. */
export async function deviceOfTurn(
  features: readonly Feature[],
  { place, deviceId }: { place: Place; deviceId?: string },
): Promise<AskingDevice | undefined> {
  if (place.deviceId) return stillPaired(features, place.deviceId);
  return deviceId ? currentDevice(features, deviceId) : undefined;
}

/** Throws if the device is talk-only and the turn is not in one of its conversations. */
export async function checkTurn(db: Db, turnId: string, device?: AskingDevice): Promise<void> {
  if (!device?.talkOnly) return;
  const own = await db
    .selectFrom('turns')
    .innerJoin('conversations', 'conversations.id', 'conversationId')
    .select('turns.id')
    .where('turns.id', '=', turnId)
    .where('deviceId', '=', device.id)
    .executeTakeFirst();
  if (!own) throw new Forbidden('reach a turn that is not its own');
}
