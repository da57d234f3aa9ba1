import { onTestFinished, vi } from 'vitest';
import type { SpeechFrame } from '#protocol/audio-frames';
import { type ListenMode, type LiveEvent, liveMethods } from '#protocol/live';
import type { Params } from '#protocol/methods';
import type { Listener, ListenerEvent } from '#voice/listening/types';
import type { LiveAgent } from '#voice/live/agent';
import { type Session, type SessionOptions, startSession } from '#voice/live/session';
import { type ManualClock, manualClock } from './clock.ts';

/** How long the scripted user and the scripted voice take over each word. */
export const WORD_MS = 300;
/** The silence after which the scripted listener ends an utterance. */
const END_MS = 200;
const WAKE_WORD = /^Jarvis,? ?/;

export interface LiveClient {
  session: Session;
  events: LiveEvent[];
  seen<Type extends LiveEvent['type']>(type: Type): Extract<LiveEvent, { type: Type }>[];
  /** The texts of the spoken turns. */
  requests(): string[];
  states(): string[];
  /** The pauses, resumptions and cancellations of speech. */
  controls(): string[];
  /** Whether this many speeches have been sent whole, and the session is listening again. */
  hasSpoken(count: number): boolean;
}

type ClientOptions = Pick<SessionOptions, 'agent' | 'listening' | 'tts' | 'clock'> & {
  start: Params<'live.start'>;
  onEvent?(event: LiveEvent): void;
  onSpeech?(frame: SpeechFrame): void;
};

/** Starts a session that closes with the test, and records what its client is told. */
export function liveClient({ start, onEvent, onSpeech, ...options }: ClientOptions): LiveClient {
  const events: LiveEvent[] = [];
  let speechId = 0;
  const session = startSession({
    ...options,
    start: { mode: 'continuous', ...liveMethods['live.start'].params.parse(start) },
    link: {
      emit(event) {
        events.push(event);
        onEvent?.(event);
      },
      sendSpeech: async (frame) => onSpeech?.(frame),
    },
    nextSpeechId: () => ++speechId,
  });
  onTestFinished(session.close);
  const seen: LiveClient['seen'] = (type) => events.filter((event) => event.type === type) as never;
  const states = (): string[] => seen('live.state').map(({ state }) => state);
  return {
    session,
    events,
    seen,
    states,
    requests: () => seen('live.turn').map(({ text }) => text),
    controls: () => events.map(({ type }) => type).filter((type) => /^speech\.(?!end)/.test(type)),
    hasSpoken: (count) => seen('speech.end').length === count && states().at(-1) === 'listening',
  };
}

interface ScriptedListener extends Listener {
  begin(lateMs: number): void;
  pause(heard: string): void;
  end(heard: string): void;
}

type ListenOptions = Parameters<SessionOptions['listening']['listen']>[0];

/** Gives the events that a real listener gives for these words, in its mode. */
function scriptedListener(options: ListenOptions, clock: ManualClock, close: () => void): ScriptedListener {
  let mode: ListenMode = options.mode;
  let [awakeUntilMs, pressed] = [0, false];
  let open: { asleep: boolean } | undefined;
  const emit = (event: ListenerEvent, lateMs = 0): void => options.onEvent(event, clock.now() - lateMs);
  const isAsleep = (): boolean =>
    open?.asleep ?? (!pressed && (mode === 'push' || (mode === 'wake' && clock.now() >= awakeUntilMs)));

  function begin(lateMs: number): void {
    if (open) return;
    open = { asleep: isAsleep() };
    emit({ type: 'voice' }, lateMs);
  }

  function end(heard: string): void {
    const [text, asleep] = [heard.replace(WAKE_WORD, ''), isAsleep()];
    open = undefined;
    if (asleep || !text) emit({ type: 'dropped', reason: asleep ? 'asleep' : heard ? 'wake-only' : 'noise' });
    else emit({ type: 'utterance', text, transcribeMs: 1 });
  }

  return {
    begin,
    end,
    pause(heard) {
      if (isAsleep() && !WAKE_WORD.test(heard)) return;
      if (isAsleep()) {
        open = { asleep: false };
        emit({ type: 'woke' });
      }
      const text = heard.replace(WAKE_WORD, '');
      if (text) for (const type of ['words', 'pause'] as const) emit({ type, text });
    },
    press(down) {
      pressed = down;
      if (down) begin(0);
      else if (open) end('');
    },
    setMode(next) {
      mode = next;
    },
    stayAwake(ms) {
      awakeUntilMs = clock.now() + ms;
    },
    isAsleep,
    hear: () => undefined,
    advise() {},
    async finish() {},
    close,
  };
}

export interface ScriptedUser extends LiveClient {
  /** The clauses that were synthesised. */
  spoken: string[];
  pass(ms: number): Promise<void>;
  /** Lets the session's time pass until the condition holds. Real time passes only while a real agent is at work. */
  until(condition: () => unknown): Promise<void>;
  /** Begins to speak. With `lateMs`, the listener notices that long after the microphone picked it up. */
  begin(options?: { lateMs?: number }): void;
  /** Ends what `begin` began, as these words. */
  end(words: string): Promise<void>;
  say(words: string): Promise<void>;
}

/** A session on a manual clock, with a scripted listener and voice in place of the models. */
export function scriptedUser(agent: LiveAgent, start: Params<'live.start'> = {}): ScriptedUser {
  const clock = manualClock();
  const listeners = new Set<ScriptedListener>();
  const spoken: string[] = [];
  const durationMs = (text: string): number => WORD_MS * text.split(' ').length;
  const client = liveClient({
    agent,
    clock,
    start,
    listening: {
      listen(options) {
        const listener: ScriptedListener = scriptedListener(options, clock, () => listeners.delete(listener));
        listeners.add(listener);
        return listener;
      },
    },
    tts: {
      async speak(text, _settings, options) {
        const speech = { samples: new Int16Array(16 * durationMs(text)), sampleRate: 16_000 };
        spoken.push(text);
        options?.onChunk?.(speech);
        return speech;
      },
    },
  });

  function begin({ lateMs = 0 } = {}): void {
    // The session measures the listener's lag against the audio that it has handed over.
    if (lateMs) void client.session.hear(new Float32Array(16 * clock.now()));
    for (const listener of listeners) listener.begin(lateMs);
  }

  async function end(words: string): Promise<void> {
    for (const listener of listeners) listener.pause(words);
    await clock.pass(END_MS);
    for (const listener of listeners) listener.end(words);
    await clock.pass(0);
  }

  return {
    ...client,
    spoken,
    pass: clock.pass,
    begin,
    end,
    async say(words) {
      begin();
      await clock.pass(durationMs(words));
      await end(words);
    },
    async until(condition) {
      async function holds(): Promise<unknown> {
        await clock.pass(0);
        for (let step = 0; step < 600 && clock.hasTimers() && !condition(); step++) await clock.pass(50);
        return condition();
      }
      await vi.waitUntil(holds, { timeout: 120_000, interval: 20 }).catch(() => {
        throw new Error(`Waited in vain for ${condition} after ${JSON.stringify(client.events)}`);
      });
    },
  };
}
