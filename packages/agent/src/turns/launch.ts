import { logFailure } from '#runtime/log';
import { deferred } from '#runtime/promises';
import { mayUse } from '../devices/access.ts';
import { type Draft, startDraft } from './draft.ts';
import type { DraftOptions } from './draft-options.ts';
import { type Acceptance, announce, runToEnd } from './finish.ts';
import type { Parts, Running } from './parts.ts';
import { waitForEarlier } from './queue.ts';

/** A stored turn that this host holds the lease of. */
export interface Launch {
  options: DraftOptions;
  acceptance: Acceptance;
  /** Set if the turn was prepared while the user paused. */
  draft?: Draft;
  /** An earlier turn of its conversation may be running on another host. */
  mayWait: boolean;
}

/** Runs a turn once it need wait no longer, stores its result and tells everyone. */
export function launch(parts: Parts, launching: Launch): void {
  const { options, acceptance } = launching;
  const { turnId, place, request, controller, routine, taken } = options;
  const background = deferred<string>();

  async function run(): ReturnType<typeof runToEnd> {
    await waitForEarlier(parts, options, launching.mayWait).catch(() => {});
    turn.isQueued = false;
    const draft = launching.draft ?? startDraft(parts, options);
    // The client that asked may have been connected to the last host, so the result of a turn that was taken over is announced.
    let acknowledgement = taken && '';
    draft.inBackground.then((said) => {
      [acknowledgement, turn.inBackground] = [said, true];
      background.resolve(said);
    });
    const result = await runToEnd(parts, { draft, options, acceptance });
    // This host may have lost the turn and taken it over again, in which case the entry is the newer run's.
    if (parts.running.get(turnId) === turn) parts.running.delete(turnId);
    if (!result) return undefined;
    announce(parts, result, routine ? undefined : acknowledgement);
    const { readOutside, device } = await draft.done;
    const ended = {
      result,
      trace: draft.trace,
      settings: options.settings,
      isPrivate: place.isPrivate,
      readOutside,
      device,
    };
    const isRevoked = Boolean(place.deviceId) && !device;
    for (const { afterTurn, access } of isRevoked ? [] : parts.features)
      if (mayUse(device, access)) afterTurn?.(ended).catch(logFailure("a feature's work after a turn failed"));
    return result;
  }

  const result = run();
  const turn: Running = {
    conversationId: place.conversationId,
    seq: place.head + 1,
    request: request.text,
    settings: options.settings,
    at: new Date(acceptance.at),
    controller,
    isPress: request.call !== undefined,
    isQueued: launching.mayWait,
    inBackground: taken?.inBackground ?? false,
    released: Promise.race([result, background.promise]),
    result,
  };
  parts.running.get(turnId)?.controller.abort();
  parts.running.set(turnId, turn);
}
