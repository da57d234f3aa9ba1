import { setTimeout as sleep } from 'node:timers/promises';
import { pollUntil, untilAborted } from '#runtime/promises';
import { type TurnAhead, turnsAhead } from '../conversations/turns.ts';
import type { DraftOptions } from './draft-options.ts';
import type { Parts, Running } from './parts.ts';
import { mayPass } from './passing.ts';

/** How long a request keeps its place before it looks for a way past, and how often it looks again. */
const PATIENCE_MS = 500;

/** This host's turns that make later ones of the conversation wait. */
export const holding = ({ running }: Pick<Parts, 'running'>, conversationId: string): Running[] =>
  [...running.values()].filter((turn) => turn.conversationId === conversationId && !turn.inBackground);

/** A button names the very thing that it acts on, so it waits only for the buttons that were pressed before it. */
async function aheadOf({ db }: Pick<Parts, 'db'>, { place, request }: DraftOptions): Promise<TurnAhead[]> {
  const ahead = await turnsAhead(db, { conversationId: place.conversationId, seq: place.head + 1 });
  return ahead.filter(({ options }) => !request.call || options.call);
}

async function untilPassing(parts: Parts, options: DraftOptions, signal: AbortSignal): Promise<void> {
  let refusedBehind = '';
  async function look(): Promise<boolean> {
    const ahead = await aheadOf(parts, options);
    const ids = ahead.map(({ id }) => id).join();
    if (ids === refusedBehind) return false;
    refusedBehind = ids;
    return mayPass(parts, options, ahead);
  }
  do await sleep(PATIENCE_MS, undefined, { signal });
  while (!(await look().catch(() => false)));
}

/**
 * Resolves once a turn may run: those before it have ended or moved to the background, or it may pass them. It rejects if
 * the turn is cancelled first. `mayWait` says that an earlier turn may be running on another host.
 */
export async function waitForEarlier(parts: Parts, options: DraftOptions, mayWait: boolean): Promise<void> {
  const { place, request, controller } = options;
  const here = holding(parts, place.conversationId).filter(
    ({ seq, isPress }) => seq <= place.head && (isPress || !request.call),
  );
  if (here.length === 0 && !mayWait) return;
  const over = new AbortController();
  const signal = AbortSignal.any([controller.signal, over.signal]);
  async function untilNext(): Promise<void> {
    const isNext = async (): Promise<boolean> => (await aheadOf(parts, options)).length === 0;
    await untilAborted(Promise.all(here.map(({ released }) => released)), signal);
    if (mayWait) await pollUntil(() => isNext().catch(() => false), signal);
  }
  await Promise.race([untilNext(), ...(request.call ? [] : [untilPassing(parts, options, signal)])]).finally(() =>
    over.abort(),
  );
}
