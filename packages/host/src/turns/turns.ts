import { randomUUID } from 'node:crypto';
import { establish, locate, type Place } from '#conversations/conversations';
import { readTurns } from '#conversations/results';
import { acceptTurn, findTurn } from '#conversations/turns';
import { SaysoError } from '#protocol/errors';
import type { Result } from '#protocol/methods';
import type { TurnRequest, TurnResult } from '#protocol/turn';
import { createQueue, deferred, untilAborted } from '#runtime/promises';
import { taskNamed } from '#turn/select';
import type { EndedTurn } from '../feature.ts';
import type { Parts } from '../parts.ts';
import type { EffectiveSettings } from '../settings/settings.ts';
import { type Draft, type DraftOptions, startDraft } from './draft.ts';
import { announce, runToEnd } from './finish.ts';
import type { Running } from './running.ts';

const MAX_WAITING_TURNS = 100;
const STOP = /^\W*(please )?(stop|cancel|abort|never ?mind|be quiet|that's enough)( (it|that|now|please))*\W*$/i;
const SILENT_TASK = 'nothing';

/** A turn begun before the user is known to have finished. Pass it to `submit`, or discard it. */
export interface Prepared {
  discard(): void;
  readonly begun?: { draft: Draft; options: DraftOptions; catalogDigest: string };
}

export type Submitted = Result<'turn.submit'> & {
  /** The prepared work stands. Otherwise it was discarded, and the reply comes to `submit`'s own `onText`. */
  kept: boolean;
};

type TextListener = Pick<DraftOptions, 'onText'>;

/** The one entry point for requests. Those of a conversation run one at a time, in the order of acceptance. */
export interface Turns {
  prepare(request: TurnRequest, settings: EffectiveSettings, options?: TextListener): Promise<Prepared>;
  submit(
    request: TurnRequest,
    settings: EffectiveSettings,
    options?: TextListener & Pick<DraftOptions, 'routine'> & { prepared?: Prepared },
  ): Promise<Submitted>;
  /** With `untilBackground`, a turn that moves to the background is returned as it stands, as `running`. */
  wait(turnId: string, signal?: AbortSignal, options?: { untilBackground?: boolean }): Promise<TurnResult>;
  cancel(turnId: string): void;
  cancelAll(): void;
  count(): number;
  /** Refuses new requests, and resolves when the accepted ones have ended. */
  drain(): Promise<void>;
}

export function createTurns(parts: Parts, afterTurn: (turn: EndedTurn) => void): Turns {
  const { db, events, catalogs, hostId, running } = parts;
  const accepting = createQueue();
  let draining = false;

  const runningIn = ({ conversationId }: Place): Running[] =>
    [...running.values()].filter((turn) => turn.conversationId === conversationId && !turn.inBackground);

  async function prepare(
    request: TurnRequest,
    settings: EffectiveSettings,
    listener?: TextListener,
  ): Promise<Prepared> {
    const startedAt = performance.now();
    const place = await locate(db, request);
    // An unfinished turn is still changing the history that this one would read.
    if (runningIn(place).length > 0) return { discard() {} };
    const controller = new AbortController();
    const options = {
      turnId: request.turnId ?? randomUUID(),
      request,
      place,
      settings,
      controller,
      startedAt,
      spoken: true,
      ...listener,
    };
    const begun = { options, catalogDigest: catalogs.current().digest, draft: startDraft(parts, options) };
    return { begun, discard: () => controller.abort() };
  }

  /** The prepared work, if it is for the same words, the same conversation head and the same catalog. */
  function stillGood({ begun }: Prepared, request: TurnRequest, place: Place): Prepared['begun'] {
    if (!begun || begun.options.controller.signal.aborted || begun.options.request.text !== request.text)
      return undefined;
    const assumed = begun.options.place;
    const samePlace = place.toCreate
      ? JSON.stringify(assumed.toCreate) === JSON.stringify(place.toCreate)
      : assumed.conversationId === place.conversationId && assumed.head === place.head;
    return samePlace && begun.catalogDigest === catalogs.current().digest ? begun : undefined;
  }

  async function accept(
    ...[request, settings, { prepared, onText, routine } = {}]: Parameters<Turns['submit']>
  ): Promise<Submitted> {
    const arrivedAt = performance.now();
    if (draining) throw new SaysoError('busy', 'Sayso is shutting down. Send the request again in a moment.');
    if (request.task) taskNamed(catalogs.current(), request.task);
    // The request is embedded and routed while it is being stored. A failure is the turn's to report.
    if (!request.task && !prepared) (async () => catalogs.current().route(request.text))().catch(() => {});
    const resent = request.turnId && (await findTurn(db, request.turnId));
    if (resent) return { ...resent, kept: false };

    const located = await locate(db, request);
    const good = prepared && stillGood(prepared, request, located);
    const place = await establish(db, good?.options.place ?? located);
    const ahead = runningIn(place);
    const stops = ahead.length > 0 && !routine && STOP.test(request.text);
    if (stops) for (const turn of ahead) turn.controller.abort();
    else if (ahead.length >= MAX_WAITING_TURNS) {
      throw new SaysoError('busy', `${MAX_WAITING_TURNS} requests are waiting in this conversation. Try again later.`);
    }

    const turnId = request.turnId ?? good?.options.turnId ?? randomUUID();
    const { sessionId, conversationId } = place;
    const { text, transcribeMs } = request;
    const seq = await acceptTurn(db, { turnId, hostId, place, text, unprompted: routine !== undefined });
    events.emit({ type: 'turn.accepted', turnId, sessionId, conversationId, text });

    const kept = good?.options.turnId === turnId && seq === place.head + 1 ? good : undefined;
    const { controller, startedAt } = kept?.options ?? { controller: new AbortController(), startedAt: arrivedAt };
    const times = {
      startedAt,
      acceptStartMs: arrivedAt - startedAt,
      acceptMs: performance.now() - arrivedAt,
      transcribeMs,
    };
    const acceptance = { turnId, sessionId, conversationId, transcript: text, at: new Date().toISOString(), ...times };
    // A turn that is cancelled while it waits ends at once.
    const itsTurn = Promise.allSettled([
      untilAborted(Promise.all(ahead.map((turn) => turn.released)), controller.signal),
    ]);
    const background = deferred<string>();
    const result = itsTurn.then(async () => {
      const fresh = {
        request: stops ? { ...request, task: SILENT_TASK } : request,
        place: { ...place, head: seq - 1 },
      };
      const how = { settings, controller, startedAt, onText, routine, spoken: transcribeMs !== undefined };
      const draft = kept?.draft ?? startDraft(parts, { turnId, ...fresh, ...how });
      let acknowledgement: string | undefined;
      draft.inBackground.then((said) => {
        [acknowledgement, turn.inBackground] = [said, true];
        background.resolve(said);
      });
      const ended = await runToEnd(parts, draft, acceptance);
      running.delete(turnId);
      announce(parts, ended, routine ? undefined : acknowledgement);
      afterTurn({
        result: ended,
        trace: draft.trace,
        settings,
        isPrivate: false,
        readOutside: (await draft.done).readOutside,
      });
      return ended;
    });
    const released = Promise.race([result, background.promise]);
    const turn: Running = {
      conversationId,
      request: text,
      at: new Date(),
      controller,
      inBackground: false,
      released,
      result,
    };
    running.set(turnId, turn);
    return { turnId, sessionId, conversationId, kept: kept !== undefined };
  }

  return {
    prepare,
    async submit(request, settings, options) {
      let submitted: Submitted | undefined;
      try {
        submitted = await accepting(() => accept(request, settings, options));
        return submitted;
      } finally {
        if (!submitted?.kept) options?.prepared?.discard();
      }
    },
    async wait(turnId, signal, { untilBackground } = {}) {
      const turn = running.get(turnId);
      const reached = turn && (await untilAborted(untilBackground ? turn.released : turn.result, signal));
      if (typeof reached === 'object') return reached;
      const [stored] = await readTurns(db, { turnId });
      if (!stored) throw new SaysoError('usage', `There is no turn ${turnId}.`);
      return stored.status === 'running' ? { ...stored, reply: reached ?? '' } : stored;
    },
    cancel: (turnId) => running.get(turnId)?.controller.abort(),
    cancelAll() {
      for (const { controller } of running.values()) controller.abort();
    },
    count: () => running.size,
    async drain() {
      await accepting(async () => {
        draining = true;
      });
      await Promise.all([...running.values()].map(({ result }) => result));
    },
  };
}
