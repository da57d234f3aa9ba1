import { randomUUID } from 'node:crypto';
import { readAnswer } from '#agent/approvals/read-answer';
import { locate } from '#agent/conversations/conversations';
import { recordHeard } from '#agent/conversations/turns';
import type { CoreServices } from '#agent/services';
import { mayEndEarly } from '#agent/tools/early';
import type { Prepared } from '#agent/turns/turns';
import { isStop } from '#language/phrases';
import type { HostEvent } from '#protocol/events';
import { conversationAfter } from '#protocol/follow';
import type { LiveEvent } from '#protocol/live';
import type { EffectiveSettings } from '#protocol/settings';
import type { TurnRequest, TurnResult } from '#protocol/turn';
import { createQueue } from '#runtime/promises';
import type { Ears } from '../listening/ears.ts';
import type { Voice } from '../voice/voice.ts';
import { createContinuation, hasActed, joined } from './continuation.ts';
import type { Moment } from './decide.ts';
import { heardAt } from './heard.ts';
import type { Microphones } from './microphones.ts';
import type { Mouth } from './speech-output.ts';
import type { Floor, Line } from './speech-queue.ts';
import type { Script } from './synthesis.ts';

const REMEMBERED_TURNS = 50;

export interface Words {
  text: string;
  language?: string;
  transcribeMs?: number;
}

interface Draft {
  /** The utterance, which is only the end of the request if it continues the last one. */
  heard: string;
  turnId: string;
  script: Script;
  text: Promise<string>;
  prepared: Promise<Prepared | undefined>;
}

export interface RepliesOptions {
  parts: LiveParts;
  floor: Floor;
  mouth: Mouth;
  /** What every request of the session has in common. */
  common: Omit<TurnRequest, 'text'>;
  settings(): EffectiveSettings;
  /** Each request waits for the one before it to end, as it would have if the recording were live. */
  replay: boolean;
  speaksTyped(): boolean;
  emit(event: LiveEvent): void;
  onError(error: unknown): void;
  onChange(): void;
}

/** A session's turns, from the user's words to a line on the floor. */
export interface Replies {
  /** The user began to speak, `atMs` into the microphone's audio. */
  onVoice(atMs: number): void;
  /** Whether code understands these words whole, and may act on them without waiting for more. */
  needsNoWait(text: string): Promise<boolean>;
  prepare(words: Words): void;
  discard(): void;
  answer(words: Words, atMs: number): void;
  /** Takes lines off the floor and records how much of each reply was heard. Later requests see that record. */
  cut(which: (line: Line) => boolean, options?: { cancel?: boolean }): void;
  /** Cuts everything, a request on its way to the floor included. */
  hush(): void;
  moveTo(conversationId: string): void;
  /** Takes every event of the host, and speaks announcements and the turns typed in the session's conversation. */
  overhear(event: HostEvent): void;
  isAnswering(): boolean;
  approves(text: string): Moment['approves'];
}

const apology = ({ error }: TurnResult): string =>
  error?.code === 'refused'
    ? error.message
    : error?.code === 'model'
      ? "Sorry, the language model didn't answer."
      : 'Sorry, something went wrong.';

export function createReplies(options: RepliesOptions): Replies {
  const { parts, floor, mouth, settings, replay, speaksTyped, emit, onError, onChange } = options;
  const { db, events, turns } = parts;
  const queue = createQueue();
  const inOrder = (work: () => Promise<void>): Promise<void> => queue(work).catch(onError);
  /** The turns that have not ended. Until a spoken one is accepted, either of two scripts may become its reply. */
  const open = new Map<string, { scripts: Script[]; typed: boolean }>();
  let { common } = options;
  const continuation = createContinuation();
  let draft: Draft | undefined;
  /** The conversation's last turn that asked for approval. */
  let question: TurnResult | undefined;
  let submitting = 0;
  let overheard: string[] = [];

  const lineOf = (id: string): Line | undefined =>
    floor.lines().find(({ turnId, announcementId }) => (announcementId ?? turnId) === id);

  function moveTo(conversationId: string): void {
    common = { ...common, session: undefined, new: undefined, conversationId };
  }

  async function needsNoWait(text: string): Promise<boolean> {
    if (replay || common.task || common.deliberate || continuation.earlier()) return false;
    const understood = await parts.catalogs.current(await locate(db, common)).understand(text);
    return understood !== undefined && mayEndEarly(text, understood.command, parts.toolbox.rulesOf);
  }

  /** Takes back the request that these words continue, so that the two are answered as one. */
  function withEarlier(heard: string): Promise<string> {
    const earlier = continuation.earlier();
    if (!earlier) return Promise.resolve(heard);
    cut(({ turnId }) => turnId === earlier.turnId);
    return queue(async () => {
      // A change may have slipped in before the cancellation, and must not be asked for twice.
      const { receipts, transcript } = await turns.wait(earlier.turnId, undefined, { untilBackground: true });
      return receipts.some(hasActed) ? heard : joined(transcript, heard);
    }).catch(() => heard);
  }

  function prepare(words: Words): Draft {
    if (draft?.heard === words.text) return draft;
    discard();
    const [turnId, script, text] = [randomUUID(), mouth.scriptFor(words), withEarlier(words.text)];
    async function begin(): Promise<Prepared> {
      const request = await text;
      return turns.prepare({ ...common, text: request, turnId }, settings(), { onText: script.write });
    }
    // Whatever stops the preparation stops the submission too, which reports it.
    draft = { heard: words.text, turnId, script, text, prepared: queue(begin).catch(() => undefined) };
    return draft;
  }

  function discard(): void {
    draft?.script.mute();
    void draft?.prepared.then((prepared) => prepared?.discard());
    draft = undefined;
  }

  function cut(which: (line: Line) => boolean, { cancel = true } = {}): void {
    for (const { line, seconds } of floor.remove(which)) {
      const { script, turnId } = line;
      const heard = script.isMute() ? undefined : heardAt(script.transcript(), seconds);
      script.mute();
      if (!turnId) continue;
      if (cancel) turns.cancel(turnId);
      if (heard !== undefined) void inOrder(() => mark(turnId, heard));
    }
  }

  /** The reply has a row only once its turn has ended. */
  async function mark(turnId: string, heard: number): Promise<void> {
    const { reply, status, conversationId } = await turns.wait(turnId, undefined, { untilBackground: true });
    if (!reply || status === 'running' || (heard >= reply.length && status !== 'cancelled')) return;
    await recordHeard(db, turnId, heard);
    events.emit({ type: 'turn.interrupted', turnId, conversationId, heard });
  }

  async function voice(turnId: string, script: Script): Promise<void> {
    const line: Line = { kind: 'reply', turnId, script };
    floor.add(line);
    try {
      const result = await turns.wait(turnId, undefined, { untilBackground: true });
      // Work in the background outlives an interruption, and its outcome comes as an announcement.
      if (result.status === 'running') line.turnId = undefined;
      if (result.conversationId === common.conversationId) moveTo(conversationAfter(result));
      if (result.status === 'cancelled') cut((other) => other === line);
      if (result.status === 'failed' && floor.lines().includes(line)) mouth.say(apology(result));
    } finally {
      script.end();
      open.delete(turnId);
    }
  }

  function answer(words: Words, atMs: number): void {
    const { text, turnId, script, prepared } = prepare(words);
    draft = undefined;
    continuation.ended(turnId, atMs);
    const afresh = mouth.scriptFor(words);
    submitting++;
    void inOrder(async () => {
      const request = { ...common, text: await text, turnId, transcribeMs: words.transcribeMs };
      open.set(turnId, { scripts: [script, afresh], typed: false });
      const listener = { prepared: await prepared, onText: afresh.write };
      const { kept, conversationId } = await turns.submit(request, settings(), listener).catch((error: unknown) => {
        open.delete(turnId);
        script.mute();
        throw error;
      });
      if (!kept) script.mute();
      if (common.conversationId === request.conversationId) moveTo(conversationId);
      const voiced = voice(turnId, kept ? script : afresh).catch(onError);
      if (replay) await voiced;
    }).then(() => {
      submitting--;
      onChange();
    });
  }

  function hush(): void {
    cut(() => true);
    if (submitting > 0) void inOrder(async () => cut(() => true));
  }

  function overhear(event: HostEvent): void {
    continuation.overhear(event);
    const turn = 'turnId' in event ? open.get(event.turnId) : undefined;
    for (const script of turn?.scripts ?? []) {
      if (event.type === 'turn.text' && turn?.typed) script.write(event.delta);
      // The last words must not wait for the judge, or for the turn to be stored.
      if (event.type === 'turn.stage' && event.stage === 'complete') script.flush();
    }
    if (event.type === 'turn.ended' && event.result.status === 'needs-approval') {
      if (turn || event.conversationId === common.conversationId) question = event.result;
    }
    if (event.type === 'announcement' && !replay) announce(event);
    if (event.type !== 'turn.accepted') return;
    const { turnId, conversationId, text } = event;
    // Told from here, so that the client knows the turn as its own before any of the reply.
    if (turn) emit({ type: 'live.turn', turnId, conversationId, text });
    else if (speaksTyped()) speakTyped(event);
  }

  function announce({ id, kind, text }: Extract<HostEvent, { type: 'announcement' }>): void {
    if (!speaksTyped()) return;
    // A routine in this conversation is spoken as a turn.
    if (kind !== 'routine' || !overheard.includes(id)) mouth.say(text, { kind: 'reply', announcementId: id });
    const line = lineOf(id);
    if (line && kind !== 'background')
      line.onHeard = () => Promise.all(parts.features.map(({ heard }) => heard?.({ id, kind }))).catch(onError);
  }

  function speakTyped({ turnId, conversationId, text }: Extract<HostEvent, { type: 'turn.accepted' }>): void {
    if (!common.conversationId && !common.session && !common.new) moveTo(conversationId);
    if (conversationId !== common.conversationId) return;
    if (isStop(text)) hush();
    overheard = [...overheard.slice(1 - REMEMBERED_TURNS), turnId];
    const script = mouth.scriptFor({ text });
    open.set(turnId, { scripts: [script], typed: true });
    // The turn can be waited for only after the event that announces it.
    queueMicrotask(() => voice(turnId, script).catch(onError));
  }

  function approves(text: string): Moment['approves'] {
    if (!question || replay) return undefined;
    const given = readAnswer({ text, spoken: false, at: new Date() }, [
      { ...question, seq: 0, messageIds: [], outside: false },
    ]);
    if (given?.answer !== 'yes') return undefined;
    const line = lineOf(question.turnId);
    return !line ? 'asked' : line === floor.sounding()?.line ? 'sounding' : 'waiting';
  }

  return {
    onVoice: (atMs) => continuation.onVoice(atMs, (turnId) => submitting > 0 || lineOf(turnId) !== undefined),
    needsNoWait,
    approves,
    prepare,
    discard,
    answer,
    cut,
    hush,
    moveTo,
    overhear,
    isAnswering: () => submitting > 0 || floor.lines().some(({ kind }) => kind === 'reply'),
  };
}

export type LiveParts = CoreServices & { ears: Ears; voice: Voice; microphones: Microphones };
