import { randomUUID } from 'node:crypto';
import { isStop, sayInSession } from '#language/phrases';
import { conversationAfter, type HostEvent, type LiveEvent, type TurnResult } from '#protocol/index';
import { createQueue } from '#runtime/promises';
import type { Standing } from '../listening/types.ts';
import type { LiveAgent, PreparedTurn, RequestOptions } from './agent.ts';
import { createContinuation, hasActed, joined } from './continuation.ts';
import type { Context } from './decide.ts';
import { heardAt } from './heard.ts';
import { type Question, questionIn } from './question.ts';
import type { SpeechOutput } from './speech-output.ts';
import type { SpeechItem, SpeechQueue } from './speech-queue.ts';
import type { Synthesis } from './synthesis.ts';

const REMEMBERED_TURNS = 50;

export interface Words {
  text: string;
  language?: string;
  transcribeMs?: number;
  unsure?: string[];
}

interface Draft {
  /** The utterance, which is only the end of the request if it continues the last one. */
  heard: string;
  unsure: string;
  turnId: string;
  synthesis: Synthesis;
  text: Promise<string>;
  prepared: Promise<PreparedTurn | undefined>;
}

interface RepliesOptions {
  agent: LiveAgent;
  queue: SpeechQueue;
  output: SpeechOutput;
  request: RequestOptions;
  /** Each request waits for the one before it to end, as it would have if the recording were live. */
  replay: boolean;
  isMuted(): boolean;
  emit(event: LiveEvent): void;
  onError(error: unknown): void;
  onChange(): void;
}

function apology({ error }: TurnResult, language: string): string {
  if (error?.code === 'refused') return error.message;
  return sayInSession(language, error?.code === 'model' ? 'model_failed' : 'failed');
}

/** A session's turns, from the user's words to a reply in the speech queue. */
export function createReplies(options: RepliesOptions) {
  const { agent, queue, output, replay, isMuted, emit, onError, onChange } = options;
  const serially = createQueue();
  const inOrder = (work: () => Promise<void>): Promise<void> => serially(work).catch(onError);
  /** The turns that have not ended. Until a spoken one is accepted, either of two syntheses may become its reply. */
  const open = new Map<string, { syntheses: Synthesis[]; typed: boolean }>();
  const continuation = createContinuation();
  let common = options.request;
  let draft: Draft | undefined;
  let question: Question | undefined;
  let submitting = 0;
  let typedTurnIds: string[] = [];

  const itemOf = (id: string): SpeechItem | undefined =>
    queue.items().find(({ turnId, announcementId }) => (announcementId ?? turnId) === id);

  function moveTo(conversationId: string): void {
    common = { ...common, session: undefined, new: undefined, conversationId };
  }

  async function standingOf(text: string): Promise<Standing | undefined> {
    if (replay || common.task || common.deliberate || continuation.earlier(text)) return undefined;
    return agent.standingOf({ ...common, text });
  }

  /** Takes back the request that these words continue, so that the two are answered as one. */
  function withEarlier(heard: string): Promise<string> {
    const earlier = continuation.earlier(heard);
    if (!earlier) return Promise.resolve(heard);
    drop(({ turnId }) => turnId === earlier.turnId);
    return serially(async () => {
      // A change may have been made before the cancellation, and must not be asked for twice.
      const { receipts, transcript } = await agent.wait(earlier.turnId);
      return receipts.some(hasActed) ? heard : joined(transcript, heard);
    }).catch(() => heard);
  }

  function prepare(words: Words): Draft {
    if (draft?.heard === words.text && draft.unsure === `${words.unsure}`) return draft;
    discard();
    const [turnId, synthesis, text] = [randomUUID(), output.replyTo(words), withEarlier(words.text)];
    async function begin(): Promise<PreparedTurn> {
      const whole = await text;
      return agent.prepare({ ...common, text: whole, turnId, unsure: words.unsure }, { onText: synthesis.write });
    }
    // An error is ignored here, because the submission meets the same one and reports it.
    draft = {
      heard: words.text,
      unsure: `${words.unsure}`,
      turnId,
      synthesis,
      text,
      prepared: serially(begin).catch(() => undefined),
    };
    return draft;
  }

  function discard(): void {
    draft?.synthesis.mute();
    void draft?.prepared.then((prepared) => prepared?.discard());
    draft = undefined;
  }

  /** Takes items out of the queue and records how much of each reply was heard. Later requests see that record. */
  function drop(which: (item: SpeechItem) => boolean, { cancel = true } = {}): void {
    for (const { item, seconds } of queue.remove(which)) {
      const { synthesis, turnId } = item;
      const heard = synthesis.isMute() ? undefined : heardAt(synthesis.transcript(), seconds);
      synthesis.mute();
      if (!turnId) continue;
      if (cancel) agent.cancel(turnId);
      if (heard !== undefined) void inOrder(() => recordHeard(turnId, heard));
    }
  }

  /** A reply is stored only when its turn ends, so this waits for that. */
  async function recordHeard(turnId: string, heard: number): Promise<void> {
    const { reply, status, conversationId } = await agent.wait(turnId);
    if (!reply || status === 'running' || (heard >= reply.length && status !== 'cancelled')) return;
    await agent.recordHeard({ turnId, conversationId, heard });
  }

  async function speakReply(turnId: string, synthesis: Synthesis): Promise<void> {
    const item: SpeechItem = { kind: 'reply', turnId, synthesis };
    queue.add(item);
    try {
      const result = await agent.wait(turnId);
      // Work in the background outlives an interruption, and its outcome comes as an announcement.
      if (result.status === 'running') item.turnId = undefined;
      if (result.conversationId === common.conversationId) moveTo(conversationAfter(result));
      // A request that passed a slower one is not kept waiting for that one's reply either.
      if (result.modelCalls === 0) queue.bringForward(item, (earlier) => open.has(earlier.turnId ?? ''));
      if (result.status === 'cancelled') drop((other) => other === item);
      if (result.status === 'failed' && queue.items().includes(item)) output.say(apology(result, output.language()));
    } finally {
      synthesis.end();
      open.delete(turnId);
    }
  }

  function answer(words: Words, atMs: number): void {
    const { text, turnId, synthesis, prepared } = prepare(words);
    draft = undefined;
    // The user has already gone on, so they need not hear what was asked about their first words.
    const overtaken = continuation.overtaken(words.text);
    if (overtaken && overtaken !== question?.turnId) drop((item) => item.turnId === overtaken, { cancel: false });
    continuation.ended(turnId, words.text, atMs);
    const afresh = output.replyTo(words);
    submitting++;
    void inOrder(async () => {
      const request = { ...common, text: await text, turnId, transcribeMs: words.transcribeMs, unsure: words.unsure };
      open.set(turnId, { syntheses: [synthesis, afresh], typed: false });
      const how = { prepared: await prepared, onText: afresh.write };
      const { kept, conversationId } = await agent.submit(request, how).catch((error: unknown) => {
        open.delete(turnId);
        synthesis.mute();
        throw error;
      });
      if (!kept) synthesis.mute();
      if (common.conversationId === request.conversationId) moveTo(conversationId);
      const spoken = speakReply(turnId, kept ? synthesis : afresh).catch(onError);
      if (replay) await spoken;
    }).then(() => {
      submitting--;
      onChange();
    });
  }

  /** Drops everything, including the reply to a request that is still being submitted. */
  function dropAll(): void {
    drop(() => true);
    if (submitting > 0) void inOrder(async () => drop(() => true));
  }

  /** Follows the session's own turns, and speaks announcements and the turns typed in its conversation. */
  function onAgentEvent(event: HostEvent): void {
    continuation.onAgentEvent(event);
    const turn = 'turnId' in event ? open.get(event.turnId) : undefined;
    for (const synthesis of turn?.syntheses ?? []) {
      if (event.type === 'turn.text' && turn?.typed) synthesis.write(event.delta);
      // The last words must not wait for the judge, or for the turn to be stored.
      if (event.type === 'turn.stage' && event.stage === 'complete') synthesis.flush();
    }
    const asked = questionIn(event);
    if (asked && (turn || asked.conversationId === common.conversationId)) question = asked;
    if (event.type === 'announcement' && !replay && !isMuted()) announce(event);
    if (event.type !== 'turn.accepted') return;
    const { turnId, conversationId, text } = event;
    // This is sent from here so that the client knows the turn as its own before any of the reply arrives.
    if (turn) emit({ type: 'live.turn', turnId, conversationId, text });
    else if (!isMuted()) speakTyped(event);
  }

  function announce({ id, kind, text }: Extract<HostEvent, { type: 'announcement' }>): void {
    // A routine in this conversation has already been queued, as a turn.
    if (kind !== 'routine' || !typedTurnIds.includes(id)) output.say(text, { kind: 'reply', announcementId: id });
    const item = itemOf(id);
    if (item && kind !== 'background') item.onHeard = () => agent.announcementHeard({ id, kind }).catch(onError);
  }

  function speakTyped({ turnId, conversationId, text, deviceId }: Extract<HostEvent, { type: 'turn.accepted' }>): void {
    if (!common.conversationId && !common.session && !common.new && !deviceId) moveTo(conversationId);
    if (conversationId !== common.conversationId) return;
    if (isStop(text)) dropAll();
    typedTurnIds = [...typedTurnIds.slice(1 - REMEMBERED_TURNS), turnId];
    const synthesis = output.replyTo({ text });
    open.set(turnId, { syntheses: [synthesis], typed: true });
    // The turn can be waited for only after the event that announces it.
    queueMicrotask(() => speakReply(turnId, synthesis).catch(onError));
  }

  function approves(text: string): Context['approves'] {
    if (!question || replay || !agent.approves(text, question.call)) return undefined;
    const item = itemOf(question.turnId);
    return !item ? 'asked' : item === queue.playing()?.item ? 'playing' : 'waiting';
  }

  return {
    /** The user began to speak, `atMs` into the microphone's audio. */
    onVoice: (atMs: number) => continuation.onVoice(atMs, (turnId) => submitting > 0 || itemOf(turnId) !== undefined),
    standingOf,
    expect: async () => agent.expect?.(common),
    approves,
    prepare,
    discard,
    answer,
    drop,
    dropAll,
    moveTo,
    onAgentEvent,
    isAnswering: () => submitting > 0 || queue.items().some(({ kind }) => kind === 'reply'),
  };
}
