import { prompt } from '#runtime/prompt';
import { mayUse } from '../devices/access.ts';
import type { TurnScope } from '../feature.ts';
import type { Situation } from '../loop/remembering.ts';
import type { Parts } from './parts.ts';

/** What every prompt says of the user and the moment, gathered from the features. */
export async function situationOf(
  { features, running }: Pick<Parts, 'features' | 'running'>,
  { settings, sessionId, turnId, device }: Pick<TurnScope, 'settings'> & Partial<TurnScope>,
): Promise<Situation> {
  const open = features.filter(({ access }) => mayUse(device, access));
  const inRoom = device?.room ? [prompt('room', { room: device.room })] : [];
  const added = await Promise.all(open.map(({ situation }) => situation?.(settings, sessionId)));
  return {
    preferences: added.flatMap((one) => one?.preferences ?? []),
    profile: added.flatMap((one) => one?.profile ?? []),
    connected: added.flatMap((one) => one?.connected ?? []),
    notes: [...inRoom, ...added.flatMap((one) => one?.notes ?? [])],
    place: settings.place,
    backgroundTurns: [...running].filter(([id, turn]) => turn.inBackground && id !== turnId).length,
  };
}
