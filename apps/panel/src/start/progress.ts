import type { SettingName } from '#protocol/index';
import { kept, useQuery } from '#ui/index.ts';
import { navigate } from '#ui/route.ts';
import type { Shown } from '../settings/model-choice.ts';

export const START_PATH = 'start';
export const STEPS = ['language', 'place', 'model', 'microphone', 'connect'] as const;
export type Step = (typeof STEPS)[number];

/** The step that this browser has reached, or `over` once the walk was finished or skipped. Null before it begins. */
export const reached = kept<Step | 'over' | null>('start', null);

export function goTo(step: Step): void {
  reached.set(step);
  navigate(`${START_PATH}/${step}`);
}

export function leave(): void {
  reached.set('over');
  navigate('');
}

const ASKED_FOR: SettingName[] = ['language', 'timeZone', 'place'];

/** Nobody has made a request in this home, or saved what the walk asks for. False until that is known. */
export function useIsNewHome(shown?: Shown): boolean {
  const conversations = useQuery('conversation.list', {}, 'conversations').data?.conversations;
  if (!shown || !conversations) return false;
  return conversations.every(({ turns }) => turns === 0) && ASKED_FOR.every((name) => shown[name].source !== 'file');
}
