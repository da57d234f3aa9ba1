import type { EffectiveSettings } from '#protocol/index';
import type { Situation } from '../loop/remembering.ts';
import type { Parts } from './parts.ts';

/** What every prompt says of the user and the moment, gathered from the features. */
export async function situationOf(
  { features, running }: Pick<Parts, 'features' | 'running'>,
  { settings, sessionId, turnId }: { settings: EffectiveSettings; sessionId?: string; turnId?: string },
): Promise<Situation> {
  const added = await Promise.all(features.map(({ situation }) => situation?.(settings, sessionId)));
  return {
    preferences: added.flatMap((one) => one?.preferences ?? []),
    profile: added.flatMap((one) => one?.profile ?? []),
    connected: added.flatMap((one) => one?.connected ?? []),
    notes: added.flatMap((one) => one?.notes ?? []),
    place: settings.place,
    backgroundTurns: [...running].filter(([id, turn]) => turn.inBackground && id !== turnId).length,
  };
}
