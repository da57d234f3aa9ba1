import { setMaxListeners } from 'node:events';
import { usualLanguage } from '#language/detect';
import { languageOfRequest } from '#language/detect-request';
import { DEFAULT_LANGUAGE } from '#language/files';
import { type Failure, type HostEvent, type Trace, toFailure } from '#protocol/index';
import { deferred, pollUntil, untilAborted } from '#runtime/promises';
import { answering } from '../approvals/answering.ts';
import { FIRST_EPOCH, holdLease, type Lease, LeaseLost, updateTurn } from '../conversations/lease.ts';
import { deviceOfTurn } from '../devices/asking.ts';
import type { TurnScope } from '../feature.ts';
import { createGate, type Gate } from '../gate/gate.ts';
import { publicPart } from '../gate/receipts.ts';
import { HISTORY_TURNS, previousExchange } from '../loop/history.ts';
import { runTurn } from '../loop/loop.ts';
import { createReply } from '../loop/reply.ts';
import type { Outcome, Turn } from '../loop/turn.ts';
import { sayOfTurn } from '../loop/turn-words.ts';
import { stillPending } from '../sentences/pending.ts';
import { attemptOpener } from './attempts.ts';
import { findBeginning, staleness } from './beginning.ts';
import { startDeadline } from './deadline.ts';
import type { DraftOptions } from './draft-options.ts';
import type { Parts } from './parts.ts';
import { pressing } from './pressing.ts';
import { readHistory } from './records.ts';
import { resourcesOf } from './resources.ts';

/** Stores that the turn is in the background. It returns false if that has to be tried again. */
const leaveForeground = (db: Parts['db'], lease: Lease): Promise<boolean> =>
  updateTurn(db, lease, { state: 'background' }).then(
    () => true,
    (error: unknown) => error instanceof LeaseLost,
  );

/** Names the model, if the turn ran out of time while it waited for one. */
function modelTimeout({ modelCalls }: Trace, signal: AbortSignal, language: string): Failure | undefined {
  const last = modelCalls.at(-1);
  if (signal.reason?.name !== 'TimeoutError' || !last || last.outputTokens !== undefined) return undefined;
  return { code: 'model', message: sayOfTurn(language, 'model_too_slow', { model: last.model }) };
}

/** A turn whose loop has started. Until `commit`, it writes nothing, calls no tool and tells no client. */
export function startDraft(parts: Parts, options: DraftOptions) {
  const { db, events, catalogs } = parts;
  const { turnId, request, place, settings, controller, startedAt, routine, origin, taken } = options;
  const { sessionId, conversationId, isPrivate } = place;
  const { signal } = controller;
  // The tools of many tasks are gathered at once, and each listens for a cancellation.
  setMaxListeners(Number.POSITIVE_INFINITY, signal);
  const { timeZone } = settings;
  const lease = { turnId, epoch: taken?.epoch ?? FIRST_EPOCH };
  const trace: Trace = { stages: [], selections: [], recalled: [], prompts: [], verdicts: [], modelCalls: [] };
  const modelCalls = (): number => (taken?.modelCalls ?? 0) + trace.modelCalls.length;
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
    if (inForeground) options.onText?.(delta, trace.modelCalls.length === 0 ? scope.language : undefined);
    // After a take-over, clients may hold the start of the earlier host's reply, which this text does not continue.
    if (!taken) emit({ type: 'turn.text', turnId, conversationId, delta });
  });

  const background = deferred<string>();
  function onSlow(call: Promise<unknown>, acknowledgement = sayOfTurn(scope.language, 'taking_a_while')): void {
    deadline.excluding(call).catch(() => {});
    if (!inForeground) return;
    if (!routine && !taken) reply.say(acknowledgement);
    inForeground = false;
    pollUntil(() => leaveForeground(db, lease), parts.closing).catch(() => {});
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
    isPrivate,
    get language() {
      return turn?.language ?? DEFAULT_LANGUAGE;
    },
    inBackground: onSlow,
    onProgress: (text) => emit({ type: 'turn.progress', turnId, conversationId, text }),
  };

  let gate: Gate | undefined;
  let turn: Turn | undefined;

  async function run(): Promise<Outcome> {
    const device = await deviceOfTurn(parts.features, options);
    scope.device = device;
    const catalog = pressing(catalogs.current({ ...place, device }, settings), request);
    const filter = { conversationId, before: place.head + 1, limit: HISTORY_TURNS };
    const stored = place.head > 0 ? await readHistory(parts, filter) : [];
    const before = isPrivate ? stored.filter(({ transcript }) => transcript) : stored;
    const previous = routine ? undefined : previousExchange({ history: before, now: new Date() });
    const usual = usualLanguage(previous?.language, settings.language);
    const beginning = await findBeginning(parts, options, { history: before, catalog, device, language: usual });
    const { text, earlier, answered, interrupted, named, unsure, replaces, takeBack } = beginning;
    const history = before.filter((one) => !replaces?.includes(one.turnId));

    // A button's label is not the user's words, and says nothing of their language.
    const language = answered?.language ?? (request.call || request.answers ? usual : languageOfRequest(text, usual));
    const opened = createGate({
      db,
      scope: {
        sessionId,
        conversationId,
        turnId,
        timeZone,
        request: text,
        isSpoken: options.spoken,
        isPrivate,
        device,
        get language() {
          return turn?.language ?? language;
        },
      },
      signal,
      allow: request.allow ?? [],
      unsure,
      routine: routine?.tools,
      saidBefore: history.flatMap(({ transcript, isRequestOutside }) => (isRequestOutside ? [] : transcript)),
      isRequestOutside: origin !== undefined || answered?.question.isRequestOutside,
      earlier,
      staleMinutes: staleness(taken),
      approvalMs: settings.approvalSeconds * 1000,
      holdLease: (tx) => holdLease(tx, lease),
      onReceipt: (receipt) => emit({ type: 'turn.receipt', turnId, conversationId, receipt }),
      onSlow,
      onModelCall: (call) => trace.modelCalls.push({ ...call, startMs: elapsedMs() }),
    });
    gate = opened;
    const writing = { gate: opened, lease, committed };
    const { executors, ...resources } = resourcesOf(parts, scope, catalog);
    turn = {
      request: text,
      answering: answered && answering(parts, answered, writing),
      interrupted,
      takeBack,
      outsideText: options.outsideText,
      task: named ?? request.task,
      routineTools: routine?.tools,
      deliberate: request.deliberate ?? false,
      // A routine's request stands alone, whatever was said last.
      history: routine ? [] : history,
      now: new Date(),
      timeZone,
      language,
      signal,
      ...resources,
      claims: parts.claims,
      openAttempt: attemptOpener(parts, {
        ...writing,
        settings,
        device,
        signal,
        request: text,
        only: routine?.tools,
        isPrivate,
        modelCalls,
        language: () => scope.language,
        earlierAttempts: taken?.attempts ?? 0,
      }),
      receipts: async () => (await opened.settled()).map(publicPart),
      readOutside: opened.outsideText.read,
      async situation() {
        const situation = await resources.situation();
        await opened.outsideText.readStored(situation.notes);
        return situation;
      },
      reply,
      trace,
      elapsedMs,
      onStage: (stage) => emit({ type: 'turn.stage', turnId, conversationId, stage }),
    };
    return runTurn(turn, executors);
  }

  async function conclude(outcome: Outcome) {
    const entries = (await gate?.settled()) ?? [];
    deadline.clear();
    trace.pending ??= stillPending(entries.filter((entry) => entry.turnId === turnId));
    const { wasRead = false, repeatedFrom = [] } = (await gate?.outsideText.leftBy(reply.text(), entries)) ?? {};
    return {
      ...outcome,
      language: turn?.language,
      error:
        outcome.error ?? (outcome.status === 'incomplete' ? modelTimeout(trace, signal, scope.language) : undefined),
      task: trace.selections.at(-1)?.task ?? taken?.task ?? null,
      reply: reply.text(),
      modelCalls: modelCalls(),
      receipts: entries.filter((entry) => entry.turnId === turnId).map(publicPart),
      outside: repeatedFrom.length > 0,
      outsideFrom: repeatedFrom,
      readOutside: wasRead,
      device: scope.device,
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
    /** Resolves, with what has been said so far, if a slow tool moves the turn to the background. */
    inBackground: background.promise,
    /** Never rejects. `outside` says that the reply or a call repeats outside text. */
    done: run()
      .catch((error: unknown): Outcome => ({ status: 'failed', error: toFailure(error) }))
      .then(conclude),
  };
}

export type Draft = ReturnType<typeof startDraft>;
