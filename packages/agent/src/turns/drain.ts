import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_LANGUAGE } from '#language/files';
import { SaysoError } from '#protocol/index';
import { sayOfTurn } from '../loop/turn-words.ts';
import type { Parts } from './parts.ts';

/** Shorter than the time that service managers allow before they kill a process. */
export const DRAIN_MS = 15_000;
/** How long a stopped turn has to write the outcome of its call. */
const STOP_MS = 2000;

export const leftForLater = (language: string): SaysoError =>
  new SaysoError('busy', sayOfTurn(language, 'left_for_later'));

/** Waits for this host's turns to end. Any that take too long are stopped where they are, and left to be recovered. */
export async function drainTurns(
  { running }: Pick<Parts, 'running'>,
  { accepted, leaving, ms }: { accepted: Promise<unknown>; leaving: AbortController; ms: number },
): Promise<void> {
  const waiting = new AbortController();
  const ended = (): Promise<unknown> => Promise.all([...running.values()].map(({ result }) => result));
  const within = (limitMs: number, work: Promise<unknown>): Promise<unknown> =>
    Promise.race([work, sleep(limitMs, undefined, { signal: waiting.signal })]);

  await within(ms, accepted.then(ended));
  leaving.abort(leftForLater(DEFAULT_LANGUAGE));
  for (const { controller } of running.values()) controller.abort(leaving.signal.reason);
  await within(STOP_MS, ended());
  waiting.abort();
}
