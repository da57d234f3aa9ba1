import { prompt } from '#runtime/prompt';
import type { JoinedTask } from '../tasks/applications.ts';
import { runsOnModel } from './executor-names.ts';
import { onlyCalls } from './small-model.ts';
import type { Reader } from './turn.ts';

const hasStoresPrompt = ({ store, unedited }: JoinedTask): boolean => store !== undefined || unedited !== undefined;

/**
 * The part of a prompt for these tasks that tells of the user. Another executor gets none, nor does a prompt that a Store
 * had a hand in. A small model that only fills in calls would pay for it on every request, and writes no reply to use it in.
 */
export function profileFor(tasks: JoinedTask[], reader: Pick<Reader, 'small'>, profile: string[] = []): string {
  const isWithheld =
    tasks.some((task) => !runsOnModel(task) || hasStoresPrompt(task)) || tasks.every((task) => onlyCalls(task, reader));
  return isWithheld || profile.length === 0 ? '' : prompt('profile', { profile });
}
