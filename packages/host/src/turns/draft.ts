import type { Place } from '#conversations/conversations';
import { readTurns } from '#conversations/results';
import { FIRST_EPOCH, holdLease, type Lease, updateTurn } from '#conversations/turns';
import { toFailure } from '#protocol/errors';
import type { HostEvent } from '#protocol/events';
import type { Trace, TurnRequest, TurnResult } from '#protocol/turn';
import { deferred, untilAborted } from '#runtime/promises';
import { createGate, type Gate } from '#tools/gate/gate';
import { readDone } from '#tools/gate/questions';
import { publicPart } from '#tools/gate/receipts';
import { HISTORY_TURNS } from '#turn/history';
import { runTurn } from '#turn/loop';
import { createReply } from '#turn/reply';
import type { Outcome } from '#turn/turn';
import type { TurnScope } from '../feature.ts';
import type { Parts } from '../parts.ts';
import type { EffectiveSettings } from '../settings/settings.ts';
import { answering, findAnswered } from './answering.ts';
import { attemptOpener } from './attempts.ts';
import { startDeadline } from './deadline.ts';
import { quotes } from './quoting.ts';
import { resourcesOf } from './resources.ts';

const ACKNOWLEDGEMENT = "This is taking a while. I'll tell you when it's done.";

export interface DraftOptions {
  turnId: string;
  request: TurnRequest;
  /** With the head that the turn will follow. */
  place: Place;
  settings: EffectiveSettings;
  /** Cancels or discards the draft. */
  controller: AbortController;
  /** `performance.now()` when the request arrived. */
  startedAt: number;
  spoken: boolean;
  /** Set when a routine makes the request. It has only these tools, and its words answer no question. */
  routine?: { tools: string[] };
  /** Gets the reply as it comes, even before the commit, and until the turn moves to the background. */
  onText?: (delta: string) => void;
}

/** The loop, running. Until `commit`, it writes nothing, calls no tool and tells no client. */
export interface Draft {
  lease: Lease;
  trace: Trace;
  commit(): void;
  /** Resolves, with what has been said so far, if a slow tool moves the turn to the background. */
  inBackground: Promise<string>;
  /** Never rejects. `outside` says that the reply repeats outside text. */
  done: Promise<
    Outcome &
      Pick<TurnResult, 'task' | 'reply' | 'receipts'> & { firstTextMs?: number; outside: boolean; readOutside: boolean }
  >;
}

export function startDraft(parts: Parts, options: DraftOptions): Draft {
  const { db, events, catalogs } = parts;
  const { turnId, request, place, settings, controller, startedAt, routine, spoken } = options;
  const { sessionId, conversationId } = place;
  const { signal } = controller;
  const { timeZone } = settings;
  const lease = { turnId, epoch: FIRST_EPOCH };
  const trace: Trace = { stages: [], selections: [], recalled: [], prompts: [], verdicts: [], modelCalls: [] };
  const elapsedMs = (): number => performance.now() - startedAt;
  const deadline = startDeadline(controller, settings.deadlineSeconds * 1000);

  const commitment = deferred();
  let withheld: HostEvent[] | undefined = [];
  const committed = async (): Promise<void> => (withheld ? untilAborted(commitment.promise, signal) : undefined);
  const emit = (event: HostEvent): void => void (withheld ? withheld.push(event) : events.emit(event));

  let firstTextMs: number | undefined;
  let inForeground = true;
  const reply = createReply((delta) => {
    firstTextMs ??= elapsedMs();
    if (inForeground) options.onText?.(delta);
    emit({ type: 'turn.text', turnId, conversationId, delta });
  });

  const background = deferred<string>();
  function onSlow(call: Promise<unknown>): void {
    void deadline.excluding(call);
    if (!inForeground) return;
    if (!routine) reply.say(ACKNOWLEDGEMENT);
    inForeground = false;
    db.transaction()
      .execute((tx) => updateTurn(tx, lease, { state: 'background' }))
      .catch(() => {});
    emit({ type: 'turn.background', turnId, conversationId });
    background.resolve(reply.text());
  }

  const scope: TurnScope = {
    turnId,
    sessionId,
    conversationId,
    settings,
    lease,
    deadline,
    signal,
    committed,
    isPrivate: false,
    inBackground: onSlow,
    onProgress: (text) => emit({ type: 'turn.progress', turnId, conversationId, text }),
  };

  let gate: Gate | undefined;
  const outsideTexts: string[] = [];

  async function run(): Promise<Outcome> {
    const catalog = catalogs.current({ sessionId });
    const filter = { conversationId, before: place.head + 1, limit: HISTORY_TURNS };
    const history = place.head > 0 ? await readTurns(db, filter) : [];
    const words = { text: request.text, spoken, at: new Date(Date.now() - elapsedMs()) };
    const situation = { answers: request.answers, words, conversationId, history, catalog };
    const answered = routine ? undefined : await findAnswered(parts, situation);
    const continued = answered?.answer === 'amend' ? undefined : answered?.question;
    const text = continued?.request ?? request.text;

    const opened = createGate({
      db,
      scope: { sessionId, conversationId, turnId, timeZone, request: text },
      signal,
      allow: request.allow ?? [],
      routine: routine?.tools,
      earlier: continued && (await readDone(db, continued.rootTurnId)),
      approvalMs: settings.approvalSeconds * 1000,
      holdLease: (tx) => holdLease(tx, lease),
      onReceipt: (receipt) => emit({ type: 'turn.receipt', turnId, conversationId, receipt }),
      onSlow,
    });
    gate = opened;
    const writing = { gate: opened, lease, committed };
    return runTurn({
      request: text,
      answering: answered && answering(parts, answered, writing),
      task: request.task,
      deliberate: request.deliberate ?? false,
      // A routine's request stands alone, whatever was said last.
      history: routine ? [] : history,
      now: new Date(),
      timeZone,
      signal,
      ...resourcesOf(parts, scope, catalog),
      openAttempt: attemptOpener(parts, { ...writing, settings, signal, request: text, only: routine?.tools }),
      receipts: async () => (await opened.settled()).map(publicPart),
      readOutside(outside) {
        outsideTexts.push(outside);
        opened.readOutside();
      },
      reply,
      trace,
      elapsedMs,
      onStage: (stage) => emit({ type: 'turn.stage', turnId, conversationId, stage }),
    });
  }

  async function conclude(outcome: Outcome): Draft['done'] {
    const entries = (await gate?.settled()) ?? [];
    deadline.clear();
    for (const { outside, say, data } of entries) if (outside) outsideTexts.push(`${say} ${JSON.stringify(data)}`);
    return {
      ...outcome,
      task: trace.selections.at(-1)?.task ?? null,
      reply: reply.text(),
      receipts: entries.filter((entry) => entry.turnId === turnId).map(publicPart),
      outside: quotes({ reply: reply.text(), request: request.text }, outsideTexts),
      readOutside: outsideTexts.length > 0,
      firstTextMs,
    };
  }

  return {
    lease,
    trace,
    commit() {
      for (const event of withheld ?? []) events.emit(event);
      withheld = undefined;
      commitment.resolve();
    },
    inBackground: background.promise,
    done: run()
      .catch((error: unknown): Outcome => ({ status: 'failed', error: toFailure(error) }))
      .then(conclude),
  };
}
