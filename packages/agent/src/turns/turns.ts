import { randomUUID } from 'node:crypto';
import { isStop } from '#language/phrases';
import {
  type AskingDevice,
  type EffectiveSettings,
  type Result,
  SaysoError,
  type TurnRequest,
  toFailure,
} from '#protocol/index';
import { logFailure } from '#runtime/log';
import { pollUntil } from '#runtime/promises';
import { establish, type Place } from '../conversations/conversations.ts';
import { type TakenTurn, takeTurns } from '../conversations/hosts.ts';
import { acceptTurn, findTurn, turnsAhead } from '../conversations/turns.ts';
import { checkRequest, checkTurn, locateFor } from '../devices/asking.ts';
import { sayOfTurn } from '../loop/turn-words.ts';
import { cancelTurn } from './cancel.ts';
import type { DraftOptions } from './draft-options.ts';
import { DRAIN_MS, drainTurns } from './drain.ts';
import { createKeyedQueue } from './keyed-queue.ts';
import { launch } from './launch.ts';
import { noticeLanguage } from './notice-language.ts';
import type { Parts } from './parts.ts';
import { type Prepared, prepare, stillGood } from './prepare.ts';
import { checkCall } from './pressing.ts';
import { holding } from './queue.ts';
import { endUnrun, optionsToStore } from './take-over.ts';
import { waitForTurn } from './wait.ts';

const MAX_WAITING_TURNS = 100;
const MAX_TURNS = 1000;
const SILENT_TASK = 'nothing';

type Submitted = Result<'turn.submit'> & {
  /** The prepared work was kept. Otherwise it was discarded, and the reply comes to `submit`'s own `onText`. */
  kept: boolean;
};

type SubmitOptions = Pick<DraftOptions, 'onText' | 'routine' | 'origin' | 'outsideText'> & {
  prepared?: Prepared;
  /** The device that asks. */
  device?: AskingDevice;
};

const busy = ({ text }: TurnRequest, settings: EffectiveSettings, key: string, count?: number): SaysoError =>
  new SaysoError('busy', sayOfTurn(noticeLanguage(text, settings), key, { count }));

/** The one entry point for requests. Those of a conversation run in the order of acceptance, but see `queue.ts`. */
export function createTurns(parts: Parts, leaving: AbortController) {
  const { db, events, catalogs, hostId, running } = parts;
  // A request that names no conversation goes to the latest, which any earlier request may change.
  const accepting = createKeyedQueue();
  let beingAccepted = 0;
  let draining: Promise<void> | undefined;

  /** "Stop" never queues behind the turns that it stops. This returns false if there are none. */
  async function stopEarlier({ conversationId, head, held }: Place): Promise<boolean> {
    const ahead = held ? await turnsAhead(db, { conversationId, seq: head + 1 }) : [];
    await Promise.all(ahead.map(({ id }) => cancelTurn(parts, id)));
    return ahead.length > 0;
  }

  async function store(options: DraftOptions): Promise<number> {
    const { turnId, place, request } = options;
    try {
      return await acceptTurn(db, { turnId, hostId, place, text: request.text, options: optionsToStore(options) });
    } catch (error) {
      // The commit may have landed. The client is told that it failed, so it must never run.
      const disown = (): Promise<TakenTurn[] | undefined> =>
        accepting(place.conversationId, async () =>
          running.has(turnId) ? [] : takeTurns(db, hostId, { own: turnId }),
        ).catch(() => undefined);
      pollUntil(disown, parts.closing)
        .then(([taken]) => taken && endUnrun(parts, taken, toFailure(error)))
        .catch(() => {});
      throw error;
    }
  }

  async function accept(asked: TurnRequest, settings: EffectiveSettings, given: SubmitOptions): Promise<Submitted> {
    const { prepared, device, ...rest } = given;
    const how = { ...rest, deviceId: device?.id };
    const arrivedAt = performance.now();
    checkRequest(parts.features, asked, device);
    if (asked.task) catalogs.named(asked.task);
    if (asked.call) checkCall(catalogs.current(), asked.call.tool, asked);
    // The request is embedded and routed while it is being stored. The turn itself reports any failure.
    if (!asked.task && !asked.call && !prepared) (async () => catalogs.current().route(asked.text))().catch(() => {});
    const resent = asked.turnId && (await findTurn(db, asked.turnId));
    if (resent) return checkTurn(db, resent.turnId, device).then(() => ({ ...resent, kept: false }));

    const located = await locateFor(parts, asked, device);
    const good = prepared && stillGood(parts, prepared, { request: asked, place: located });
    const place = await establish(db, good?.options.place ?? located);
    const { sessionId, conversationId, isPrivate } = place;
    const stops = !how.routine && !how.origin && !asked.call && isStop(asked.text) && (await stopEarlier(place));
    if (!stops && holding(parts, conversationId).length >= MAX_WAITING_TURNS) {
      throw busy(asked, settings, 'too_many_waiting', MAX_WAITING_TURNS);
    }

    const turnId = asked.turnId ?? good?.options.turnId ?? randomUUID();
    const { text, transcribeMs } = asked;
    const request = stops ? { ...asked, task: SILENT_TASK } : asked;
    const clock = { controller: new AbortController(), startedAt: arrivedAt };
    const fresh = { turnId, request, place, settings, spoken: transcribeMs !== undefined, ...clock, ...how };
    const seq = await store(fresh);
    if (isPrivate) parts.privateTexts.begin(turnId, text);
    events.emit({
      type: 'turn.accepted',
      turnId,
      sessionId,
      conversationId,
      text,
      ...(isPrivate && { private: true }),
      ...(place.deviceId && { deviceId: place.deviceId }),
    });

    const isNext = seq === place.head + 1;
    const kept = good?.options.turnId === turnId && isNext ? good : undefined;
    const options = kept?.options ?? { ...fresh, place: { ...place, head: seq - 1 } };
    const times = { acceptStartMs: arrivedAt - options.startedAt, acceptMs: performance.now() - arrivedAt };
    const acceptance = { sessionId, at: new Date().toISOString(), transcribeMs, ...times };
    launch(parts, { options, acceptance, draft: kept?.draft, mayWait: place.held || !isNext });
    return { turnId, sessionId, conversationId, kept: kept !== undefined };
  }

  return {
    prepare: (request: TurnRequest, settings: EffectiveSettings, options?: Pick<SubmitOptions, 'onText' | 'device'>) =>
      prepare(parts, { request, settings, ...options }),
    async submit(request: TurnRequest, settings: EffectiveSettings, options: SubmitOptions = {}): Promise<Submitted> {
      let submitted: Submitted | undefined;
      try {
        if (draining) throw busy(request, settings, 'shutting_down');
        if (running.size + beingAccepted >= MAX_TURNS && !isStop(request.text))
          throw busy(request, settings, 'busy', MAX_TURNS);
        beingAccepted++;
        submitted = await accepting(request.conversationId, () => accept(request, settings, options)).finally(
          () => beingAccepted--,
        );
        return submitted;
      } finally {
        if (!submitted?.kept) options.prepared?.discard();
      }
    },
    /** With `untilBackground`, a turn that moves to the background is returned as it stands, as `running`. */
    wait: (turnId: string, signal?: AbortSignal, options?: { untilBackground?: boolean }) =>
      waitForTurn(parts, { turnId, signal, ...options }),
    /** Cancels a turn, on whichever host it runs. */
    cancel: (turnId: string) => void cancelTurn(parts, turnId).catch(logFailure('cancelling a turn failed')),
    cancelAll() {
      for (const { controller } of running.values()) controller.abort();
    },
    count: () => running.size,
    isDraining: () => draining !== undefined,
    /** Refuses new requests, and gives the accepted ones `ms` to end. The rest are left to be recovered. */
    drain(ms = DRAIN_MS) {
      draining ??= drainTurns(parts, {
        accepted: accepting(undefined, async () => parts.peers.withdraw()),
        leaving,
        ms,
      });
      return draining;
    },
  };
}

export type Turns = ReturnType<typeof createTurns>;
