import type { Place } from '#conversations/conversations';
import { readTurns } from '#conversations/results';
import { FIRST_EPOCH, holdLease, type Lease } from '#conversations/turns';
import { toFailure } from '#protocol/errors';
import type { HostEvent } from '#protocol/events';
import type { Trace, TurnRequest, TurnResult } from '#protocol/turn';
import { deferred, untilAborted } from '#runtime/promises';
import { createGate } from '#tools/gate/gate';
import { HISTORY_TURNS } from '#turn/history';
import { runTurn } from '#turn/loop';
import { createReply } from '#turn/reply';
import type { Outcome } from '#turn/turn';
import type { Parts } from '../parts.ts';
import type { EffectiveSettings } from '../settings/settings.ts';
import { attemptOpener } from './attempts.ts';
import { startDeadline } from './deadline.ts';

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
  /** The ids of the turns that have not ended. */
  inFlight(): Iterable<string>;
  /** Gets the reply as it comes, even before the commit. */
  onText?: (delta: string) => void;
}

/** The loop, running. Until `commit`, it writes nothing, calls no tool and tells no client. */
export interface Draft {
  lease: Lease;
  trace: Trace;
  commit(): void;
  /** Never rejects. */
  done: Promise<Outcome & Pick<TurnResult, 'task' | 'reply' | 'receipts'> & { firstTextMs?: number }>;
}

export function startDraft(parts: Parts, options: DraftOptions): Draft {
  const { db, events, catalogs, memory, languageModels } = parts;
  const { turnId, request, place, settings, controller, startedAt } = options;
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
  const reply = createReply((delta) => {
    firstTextMs ??= elapsedMs();
    options.onText?.(delta);
    emit({ type: 'turn.text', turnId, conversationId, delta });
  });
  const gate = createGate({
    db,
    scope: { sessionId, conversationId, turnId, timeZone, request: request.text },
    signal,
    allow: request.allow ?? [],
    holdLease: (tx) => holdLease(tx, lease),
    onReceipt: (receipt) => emit({ type: 'turn.receipt', turnId, conversationId, receipt }),
  });

  async function run(): Promise<Outcome> {
    const catalog = catalogs.current({ sessionId });
    const filter = { conversationId, before: place.head + 1, limit: HISTORY_TURNS };
    return runTurn({
      request: request.text,
      task: request.task,
      deliberate: request.deliberate ?? false,
      history: place.head > 0 ? await readTurns(db, filter) : [],
      now: new Date(),
      timeZone,
      signal,
      catalog: { ...catalog, route: (text) => deadline.excluding(untilAborted(catalog.route(text), signal)) },
      recall(query) {
        // Requests in flight, this one included, are stored already, but are not yet history.
        const excludeMessageIds = [...query.excludeMessageIds, turnId, ...options.inFlight()];
        return untilAborted(memory.search({ ...query, excludeMessageIds, sessionId }), signal);
      },
      model(task) {
        const chosen = { model: task?.model ?? settings.model, reasoning: task?.reasoning ?? settings.reasoning };
        return deadline.excluding(
          languageModels.resolve({ ...settings, ...chosen }, { signal, onProgress: events.progress }),
        );
      },
      openAttempt: attemptOpener(parts, { gate, lease, committed, settings, signal, request: request.text }),
      receipts: gate.settled,
      reply,
      trace,
      elapsedMs,
      onStage: (stage) => emit({ type: 'turn.stage', turnId, conversationId, stage }),
    });
  }

  return {
    lease,
    trace,
    commit() {
      for (const event of withheld ?? []) events.emit(event);
      withheld = undefined;
      commitment.resolve();
    },
    done: run()
      .catch((error: unknown): Outcome => ({ status: 'failed', error: toFailure(error) }))
      .then(async (outcome) => {
        deadline.clear();
        const task = trace.selections.at(-1)?.task ?? null;
        return { ...outcome, task, reply: reply.text(), receipts: await gate.settled(), firstTextMs };
      }),
  };
}
