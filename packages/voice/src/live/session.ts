import { sayInSession } from '#language/phrases';
import { type ListenMode, type LiveEvent, type ParsedParams, type SpeechFrame, toFailure } from '#protocol/index';
import { deferred } from '#runtime/promises';
import { durationMs } from '../audio/samples.ts';
import { createEchoGuard } from '../echo/guard.ts';
import type { Listening } from '../listening/listening.ts';
import type { ListenerEvent } from '../listening/types.ts';
import type { TextToSpeech } from '../tts/text-to-speech.ts';
import type { Alarm, LiveAgent } from './agent.ts';
import { createRinger } from './alarm.ts';
import type { Clock } from './clock.ts';
import { type Decision, decide } from './decide.ts';
import { listenForDismissals } from './dismissals.ts';
import { contextOf, type Onset, speechAtOnset } from './onset.ts';
import { createReplies, type Words } from './replies.ts';
import { createSpeechOutput } from './speech-output.ts';
import { createSpeechQueue } from './speech-queue.ts';

/** In wake mode, how long after a reply the user may begin to speak without the wake word. */
const FOLLOW_UP_MS = 6000;
/** The user cannot have meant to interrupt a reply of which they have heard less than this. */
const MIN_INTERRUPTED_SECONDS = 0.35;

/** The connection that a live session talks through. */
export interface LiveLink {
  emit(event: LiveEvent): void;
  /** Resolves once the frame has left for the client, or the connection has closed. */
  sendSpeech(frame: SpeechFrame): Promise<void>;
}

export interface SessionOptions {
  agent: LiveAgent;
  listening: Pick<Listening, 'listen'>;
  tts: Pick<TextToSpeech, 'speak'>;
  clock: Clock;
  link: LiveLink;
  start: ParsedParams<'live.start'> & { mode: ListenMode };
  nextSpeechId(): number;
}

/**
 * A state machine with no I/O or timers of its own. Its inputs are the listener's events (`transition`), the client's
 * `live.*` calls, the agent's events and the clock, and each ends in `refresh`.
 */
export function startSession({ agent, listening, tts, clock, link, start, nextSpeechId }: SessionOptions) {
  const { mode: _mode, speak: _speak, replay, ...request } = start;
  const settings = agent.settings();
  const waitingForIdle = new Set<() => void>();
  let { mode, speak } = start;
  /** Set from `beginHearing` to `endHearing`, which is while the user speaks. */
  let onset: Onset | undefined;
  /** How much audio has been given to the listener. */
  let receivedMs = 0;
  let followUpUntilMs = 0;
  let [wasAnswering, closed, shown] = [false, false, ''];

  const emit = (event: LiveEvent): void => void (closed || link.emit(event));
  const onError = (error: unknown): void => emit({ type: 'live.error', error: toFailure(error) });
  const ringing = (): Alarm[] => (replay ? [] : agent.alarms.ringing());
  const isMuted = (): boolean => !speak;

  const echo = createEchoGuard();
  const queue = createSpeechQueue({
    clock,
    send(frame) {
      if (!replay) echo.play(frame, clock.now());
      void link.sendSpeech(frame);
    },
    emit(event, playedSeconds) {
      emit(event);
      if (event.type === 'speech.pause' || event.type === 'speech.cancel') echo.pause(clock.now());
      if (event.type === 'speech.resume') echo.resume(playedSeconds, clock.now());
    },
    nextSpeechId,
    instant: replay,
    onChange: refresh,
  });
  const output = createSpeechOutput({
    queue,
    speak: (text, options) => tts.speak(text, agent.settings(), options),
    isMuted,
    language: settings.language === 'auto' ? 'en' : settings.language,
    onError,
  });
  const replies = createReplies({ agent, queue, output, request, replay, isMuted, emit, onError, onChange: refresh });
  const ringer = createRinger({ clock, queue, output, onRested: refresh });
  const listener = listening.listen({
    settings,
    mode,
    wakeWord: settings.wakeWord,
    replay,
    expect: replies.expect,
    onEvent(event, atMs) {
      transition(event, atMs);
      refresh();
    },
  });
  const dismissals = listenForDismissals({
    listening,
    settings,
    isAsleep: listener.isAsleep,
    onVoice: () => replies.drop(({ kind }) => kind === 'alarm'),
    onDismissal: (text) => act({ action: 'dismiss' }, { text }),
    onChange: refresh,
  });
  const subscriptions = [agent.listen(replies.onAgentEvent), agent.alarms.onChange(refresh)];

  function transition(event: ListenerEvent, atMs: number): void {
    switch (event.type) {
      case 'voice':
        if (!replay) replies.onVoice(atMs);
        if (!listener.isAsleep()) beginHearing(atMs);
        break;
      case 'woke':
        beginHearing(atMs);
        emit({ type: 'live.woke' });
        break;
      case 'words':
        beginHearing(atMs);
        emit({ type: 'live.words', text: event.text });
        void adviseListener(event.text);
        break;
      case 'guess':
        // Words that may still change must not interrupt anything.
        if (!queue.playing() && meaningOf(event, atMs).action === 'answer') replies.prepare(event);
        break;
      case 'pause':
        emit({ type: 'live.words', text: event.text });
        if (meaningOf(event, atMs).action !== 'answer') break;
        // The prepared turn reads the history, which must already say what was heard.
        interrupt();
        replies.prepare(event);
        break;
      case 'resumed':
        replies.discard();
        break;
      case 'utterance':
        act(meaningOf(event, atMs), event, atMs);
        endHearing();
        break;
      case 'dropped':
        emit(event.reason === 'asleep' ? { type: 'live.ignored' } : { type: 'live.words', text: '' });
        if (event.reason === 'wake-only' && !replay) {
          interrupt();
          followUpUntilMs = clock.now() + FOLLOW_UP_MS;
        }
        endHearing();
        break;
      case 'error':
        onError(event.error);
    }
  }

  /** In a replay a reply takes no time, so nothing that follows it in the recording can be said over it. */
  function beginHearing(atMs: number): Onset {
    if (replay) {
      onset = { answering: false, ringing: false };
      return onset;
    }
    onset ??= {
      ...speechAtOnset(queue, { nowMs: clock.now(), lateMs: Math.max(0, receivedMs - atMs) }),
      answering: replies.isAnswering(),
      ringing: ringing().length > 0,
    };
    queue.pause();
    return onset;
  }

  function endHearing(): void {
    onset = undefined;
    replies.discard();
    queue.resume();
  }

  const meaningOf = ({ text, murmur }: { text: string; murmur?: boolean }, atMs: number): Decision =>
    decide(text, { ...contextOf(beginHearing(atMs)), murmur, approves: replies.approves(text) });

  function act(decision: Decision, utterance: Words, atMs = 0): void {
    if (decision.action === 'answer') {
      interrupt();
      replies.answer(utterance, atMs);
      if (replay) listener.stayAwake(FOLLOW_UP_MS);
      return;
    }
    emit({ type: 'live.words', text: '' });
    if (decision.action === 'ignore') return;
    if (decision.action === 'stop') replies.dropAll();
    else interrupt();
    if (decision.action === 'dismiss') agent.alarms.dismiss().catch(onError);
    const reply = decision.action === 'switch' ? sayInSession(decision.language, decision.mode) : '';
    emit({ type: 'live.control', action: decision.action, text: utterance.text, reply });
    if (decision.action !== 'switch') return;
    setMode(decision.mode);
    output.say(reply, { language: decision.language });
  }

  /** Drops what the user spoke over. A reply that they have not begun to hear keeps its place, and its turn runs on. */
  function interrupt(): void {
    const playing = queue.playing();
    if (replay || !playing) return;
    const { item, seconds } = playing;
    if (item.kind !== 'reply' || seconds >= MIN_INTERRUPTED_SECONDS) replies.drop((other) => other === item);
  }

  function setMode(next: ListenMode): void {
    mode = next;
    followUpUntilMs = 0;
    listener.stayAwake(0);
    listener.setMode(next);
  }

  async function adviseListener(text: string): Promise<void> {
    // An error is ignored here, because the turn meets the same one and reports it.
    const standing = await replies.standingOf(text).catch(() => undefined);
    if (standing) listener.advise(text, standing);
  }

  /**
   * The state that a client is shown.
   *
   *     asleep      the wake word or the button  → hearing
   *     listening   a voice                      → hearing
   *     hearing     a request                    → thinking
   *                 anything else                → the state before it
   *     thinking    the reply's first sound      → speaking
   *                 a voice                      → hearing
   *     speaking    a voice                      → hearing, with the reply paused
   *                 the last reply's end         → listening, or asleep
   */
  function currentState() {
    if (onset) return 'hearing';
    if (queue.playing()) return 'speaking';
    if (replies.isAnswering()) return 'thinking';
    return listener.isAsleep() ? 'asleep' : 'listening';
  }

  function showState(): void {
    const state = currentState();
    if (shown !== `${mode} ${state}`) emit({ type: 'live.state', mode, state });
    shown = `${mode} ${state}`;
  }

  /** Brings the listener, the alarm and the client up to date with the session's state. */
  function refresh(): void {
    if (closed) return;
    const answering = replies.isAnswering();
    if (wasAnswering && !answering) followUpUntilMs = clock.now() + FOLLOW_UP_MS;
    wasAnswering = answering;
    if (!replay) listener.stayAwake(answering ? Infinity : followUpUntilMs - clock.now());
    dismissals.setListening(mode === 'wake' && ringing().length > 0);
    const isQuiet = !onset && !dismissals.isHearing() && !answering && queue.items().length === 0;
    ringer.check({ ringing: speak ? ringing() : [], isQuiet });
    showState();
    const isIdle = !replies.isAnswering() && queue.items().every(({ kind }) => kind === 'alarm');
    if (isIdle) for (const resolve of waitingForIdle) resolve();
  }

  function giveToListener(samples: Float32Array): Promise<void> | undefined {
    receivedMs += durationMs(samples.length);
    return listener.hear(samples);
  }

  refresh();
  return {
    hear(samples: Float32Array): Promise<void> | undefined {
      showState();
      const clean = replay ? samples : echo.filter(samples, clock.now());
      dismissals.hear(clean);
      return giveToListener(clean);
    },
    update(change: ParsedParams<'live.update'>) {
      if (change.mode) setMode(change.mode);
      if (change.conversationId) replies.moveTo(change.conversationId);
      speak = change.speak ?? speak;
      if (!speak) queue.mute();
      refresh();
    },
    press(down: boolean) {
      if (!down) void giveToListener(echo.flush());
      listener.press(down);
      refresh();
    },
    played: queue.report,
    hush() {
      if (!replies.isAnswering() && ringing().length > 0) agent.alarms.dismiss().catch(onError);
      replies.dropAll();
    },
    async finish() {
      void giveToListener(echo.flush());
      await listener.finish();
      const { promise, resolve } = deferred();
      waitingForIdle.add(resolve);
      refresh();
      if (!closed) await promise;
      waitingForIdle.delete(resolve);
    },
    /** Turns that were already accepted keep running. */
    close() {
      const playing = queue.playing()?.item;
      closed = true;
      for (const unsubscribe of subscriptions) unsubscribe();
      listener.close();
      dismissals.setListening(false);
      ringer.close();
      replies.discard();
      speak = false;
      queue.pause();
      replies.drop((item) => item === playing, { cancel: false });
      queue.mute();
      for (const resolve of waitingForIdle) resolve();
    },
  };
}

export type Session = ReturnType<typeof startSession>;
