import { logFailure } from '#runtime/log';
import { deferred, pollUntil, untilAborted } from '#runtime/promises';
import { turnsAhead } from '../conversations/turns.ts';
import { type Draft, type DraftOptions, startDraft } from './draft.ts';
import { type Acceptance, announce, runToEnd } from './finish.ts';
import type { Parts } from './parts.ts';
import type { Running } from './running.ts';

/** A stored turn that this host holds the lease of. */
export interface Launch {
  /** Its place has the head that the turn follows. */
  options: DraftOptions;
  acceptance: Acceptance;
  /** Begun already, while the user paused. */
  draft?: Draft;
  /** An earlier turn of its conversation may be running on another host. */
  mayWait: boolean;
}

export const holding = ({ running }: Pick<Parts, 'running'>, conversationId: string): Running[] =>
  [...running.values()].filter((turn) => turn.conversationId === conversationId && !turn.inBackground);

/** A turn that is cancelled while it waits ends at once. */
async function waitForEarlier(parts: Parts, { options, mayWait }: Launch): Promise<void> {
  const { conversationId, head } = options.place;
  const { signal } = options.controller;
  const here = holding(parts, conversationId).filter(({ seq }) => seq <= head);
  const isNext = async (): Promise<boolean> =>
    (await turnsAhead(parts.db, { conversationId, seq: head + 1 })).length === 0;
  await untilAborted(Promise.all(here.map(({ released }) => released)), signal);
  if (mayWait) await pollUntil(() => isNext().catch(() => false), signal);
}

/** Runs a turn once those before it have let go of the conversation, stores its result and tells everyone. */
export function launch(parts: Parts, launching: Launch): void {
  const { options, acceptance } = launching;
  const { turnId, place, request, controller, routine, taken } = options;
  const background = deferred<string>();

  async function run(): ReturnType<typeof runToEnd> {
    await waitForEarlier(parts, launching).catch(() => {});
    turn.isQueued = false;
    const draft = launching.draft ?? startDraft(parts, options);
    // Whoever asked may have gone with the last host, so the result of a turn that was taken over is announced.
    let acknowledgement = taken && '';
    draft.inBackground.then((said) => {
      [acknowledgement, turn.inBackground] = [said, true];
      background.resolve(said);
    });
    const result = await runToEnd(parts, { draft, acceptance, signal: controller.signal, isPrivate: place.isPrivate });
    // It may have been lost, and then taken back by a newer run.
    if (parts.running.get(turnId) === turn) parts.running.delete(turnId);
    if (!result) return undefined;
    announce(parts, result, routine ? undefined : acknowledgement);
    const { readOutside } = await draft.done;
    const ended = { result, trace: draft.trace, settings: options.settings, isPrivate: place.isPrivate, readOutside };
    for (const { afterTurn } of parts.features)
      afterTurn?.(ended).catch(logFailure("a feature's work after a turn failed"));
    return result;
  }

  const result = run();
  const turn: Running = {
    conversationId: place.conversationId,
    seq: place.head + 1,
    request: request.text,
    at: new Date(acceptance.at),
    controller,
    isQueued: launching.mayWait,
    inBackground: taken?.inBackground ?? false,
    released: Promise.race([result, background.promise]),
    result,
  };
  parts.running.get(turnId)?.controller.abort();
  parts.running.set(turnId, turn);
}
