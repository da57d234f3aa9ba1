import { randomUUID } from 'node:crypto';
import { grammar } from '#agent/approvals/wording';
import type { HostEvent } from '#protocol/events';
import type { Settings } from '#protocol/settings';
import type { Receipt, TurnResult } from '#protocol/turn';
import { deferred } from '#runtime/promises';
import type { Alarm, LiveAgent } from '#voice/live/agent';

/** `stored` holds the turn open after its reply has been written. */
type Outcome = Partial<TurnResult> & { stored?: Promise<void> };
type Answer = (request: string) => string | Outcome | Promise<string | Outcome>;

export interface ScriptedAgent extends LiveAgent {
  /** The turns that have ended, with what was heard of each. */
  ended: TurnResult[];
  heardAnnouncements: string[];
  /** Submits a request as another client of the conversation would. */
  type(text: string): void;
  emit(event: HostEvent): void;
  ring(alarms: Alarm[]): void;
}

export const CONVERSATION_ID = randomUUID();

/** An agent with no host behind it, which has one conversation. */
export function scriptedAgent(answer: Answer): ScriptedAgent {
  const where = { sessionId: 'session', conversationId: CONVERSATION_ID };
  const listeners = new Set<(event: HostEvent) => void>();
  const alarmListeners = new Set<() => void>();
  const prepared = new Map<string, Promise<Outcome>>();
  const turns = new Map<string, { result: Promise<TurnResult>; cancel(): void }>();
  const ended: TurnResult[] = [];
  const heardAnnouncements: string[] = [];
  let ringing: Alarm[] = [];

  function emit(event: HostEvent): void {
    for (const listener of listeners) listener(event);
  }

  function ring(alarms: Alarm[]): void {
    ringing = alarms;
    for (const listener of alarmListeners) listener();
  }

  async function outcomeOf(text: string, onText?: (delta: string) => void): Promise<Outcome> {
    const given = await answer(text);
    const outcome = typeof given === 'string' ? { reply: given } : given;
    if (outcome.reply) onText?.(outcome.reply);
    return outcome;
  }

  function run(turnId: string, text: string, outcome: Promise<Outcome>): void {
    const ofTurn = { ...where, turnId };
    const cancelled = deferred<Outcome>();
    async function complete(): Promise<Outcome> {
      const { stored, ...fields } = await outcome;
      for (const receipt of fields.receipts ?? []) emit({ type: 'turn.receipt', ...ofTurn, receipt });
      if (fields.reply) emit({ type: 'turn.text', ...ofTurn, delta: fields.reply });
      emit({ type: 'turn.stage', ...ofTurn, stage: 'complete' });
      await stored;
      return fields;
    }
    const result = Promise.race([complete(), cancelled.promise]).then((fields) => {
      const usual = { transcript: text, status: 'completed', reply: '', receipts: [] as Receipt[] };
      const whole = { ...ofTurn, ...usual, ...fields } as TurnResult;
      ended.push(whole);
      emit({ type: 'turn.ended', ...ofTurn, result: whole });
      return whole;
    });
    turns.set(turnId, { result, cancel: () => cancelled.resolve({ status: 'cancelled' }) });
    emit({ type: 'turn.accepted', ...ofTurn, text });
  }

  function subscribe<Listener>(set: Set<Listener>, listener: Listener): () => void {
    set.add(listener);
    return () => void set.delete(listener);
  }

  return {
    ended,
    heardAnnouncements,
    emit,
    ring,
    type: (text) => run(randomUUID(), text, outcomeOf(text)),
    settings: () => ({ language: 'en', wakeWord: 'jarvis' }) as Settings,
    findConversation: async () => CONVERSATION_ID,
    standingOf: async () => undefined,
    async prepare({ turnId = '', text }, { onText }) {
      prepared.set(turnId, outcomeOf(text, onText));
      return { discard: () => void prepared.delete(turnId) };
    },
    async submit({ turnId = '', text }, { onText }) {
      run(turnId, text, prepared.get(turnId) ?? outcomeOf(text, onText));
      return { ...where, kept: prepared.has(turnId) };
    },
    wait: (turnId) => turns.get(turnId)?.result ?? Promise.reject(new Error(`There is no turn ${turnId}.`)),
    cancel: (turnId) => turns.get(turnId)?.cancel(),
    approves: (text) => grammar.readAll<string>('answer', text, 'en').some((reading) => reading.endsWith('yes')),
    async recordHeard({ turnId, heard }) {
      for (const turn of ended) if (turn.turnId === turnId) turn.heard = heard;
    },
    announcementHeard: async ({ id }) => heardAnnouncements.push(id),
    alarms: {
      ringing: () => ringing,
      dismiss: async () => ring([]),
      onChange: (listener) => subscribe(alarmListeners, listener),
    },
    listen: (listener) => subscribe(listeners, listener),
  };
}
