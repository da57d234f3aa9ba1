import { MODE_CONFIRMATIONS } from '#language/phrases';
import { toFailure } from '#protocol/errors';
import type { ListenMode, LiveEvent } from '#protocol/live';
import type { ParsedParams } from '#protocol/methods';
import type { EffectiveSettings } from '#protocol/settings';
import { deferred } from '#runtime/promises';
import { createEchoGuard } from '../echo/guard.ts';
import type { ListenerEvent } from '../listening/types.ts';
import { createAlarm } from './alarm.ts';
import { type Decision, decide, type Moment } from './decide.ts';
import { listenForDismissals } from './dismissals.ts';
import type { LiveLink } from './live.ts';
import { speechNow } from './onset.ts';
import type { LiveParts } from './replies.ts';
import { createReplies, type Words } from './replies.ts';
import { createMouth } from './speech-output.ts';
import { createFloor } from './speech-queue.ts';

/** In wake mode, how long after a reply the user may begin to speak without the wake word. */
const FOLLOW_UP_MS = 6000;
/** Less of a reply than this is not yet something that the user can have meant to interrupt. */
const NOTICED_SECONDS = 0.35;

type State = Extract<LiveEvent, { type: 'live.state' }>['state'];

export interface SessionOptions {
  parts: LiveParts;
  link: LiveLink;
  start: ParsedParams<'live.start'> & { mode: ListenMode };
  settings(): EffectiveSettings;
  nextSpeechId(): number;
}

export interface Session {
  hear(samples: Float32Array): Promise<void> | undefined;
  update(change: ParsedParams<'live.update'>): void;
  press(down: boolean): void;
  played(report: ParsedParams<'live.played'>): void;
  hush(): void;
  finish(): Promise<void>;
  /** The accepted turns run on. */
  close(): void;
}

/** Joins a listener to the turns and the voice. `decide.ts` says what each utterance means. */
export function startSession({ parts, link, start, settings, nextSpeechId }: SessionOptions): Session {
  const { mode: _mode, speak: _speak, replay, ...common } = start;
  const opening = settings();
  const settled = new Set<() => void>();
  let { mode, speak } = start;
  /** Set while the user speaks. */
  let moment: Moment | undefined;
  let addressedUntilMs = 0;
  let [wasAnswering, closed, shown] = [false, false, ''];

  const emit = (event: LiveEvent): void => void (closed || link.emit(event));
  const onError = (error: unknown): void => emit({ type: 'live.error', error: toFailure(error) });
  const alarms = parts.features.flatMap((feature) => feature.alarms ?? []);
  const ringing = (): { label: string }[] => (replay ? [] : alarms.flatMap((one) => one.ringing()));
  const dismiss = (): Promise<unknown> => Promise.all(alarms.map((one) => one.dismiss()));

  const echo = createEchoGuard();
  const floor = createFloor({
    send(frame) {
      if (!replay) echo.play(frame, performance.now());
      void link.sendSpeech(frame);
    },
    emit(event, playedSeconds) {
      emit(event);
      if (event.type === 'speech.pause' || event.type === 'speech.cancel') echo.pause(performance.now());
      if (event.type === 'speech.resume') echo.resume(playedSeconds, performance.now());
    },
    nextSpeechId,
    instant: replay,
    onChange: refresh,
  });
  const mouth = createMouth({
    floor,
    speak: (text, options) => parts.voice.speak(text, settings(), options),
    isOn: () => speak,
    language: opening.language === 'auto' ? 'en' : opening.language,
    onError,
  });
  const replies = createReplies({
    parts,
    floor,
    mouth,
    common,
    settings,
    replay,
    speaksTyped: () => speak,
    emit,
    onError,
    onChange: refresh,
  });
  const alarm = createAlarm({ floor, mouth, onRested: refresh });
  const listener = parts.ears.listen({ settings: opening, mode, wakeWord: opening.wakeWord, replay, onEvent });
  const dismissals = listenForDismissals({
    ears: parts.ears,
    settings: opening,
    isAsleep: listener.isAsleep,
    onVoice: () => replies.cut(({ kind }) => kind === 'alarm'),
    onDismissal: (text) => act({ action: 'dismiss' }, { text }),
    onChange: refresh,
  });
  const stopOverhearing = parts.events.listen((broadcast) => {
    if (!('event' in broadcast)) return;
    if (broadcast.event.type === 'timers') refresh();
    else replies.overhear(broadcast.event);
  });

  const isIdle = (): boolean => !replies.isAnswering() && floor.lines().every(({ kind }) => kind === 'alarm');

  function state(): State {
    if (moment) return 'hearing';
    if (floor.sounding()) return 'speaking';
    if (replies.isAnswering()) return 'thinking';
    return listener.isAsleep() ? 'asleep' : 'listening';
  }

  function showState(): void {
    const event = { type: 'live.state', mode, state: state() } as const;
    if (shown !== `${mode} ${event.state}`) emit(event);
    shown = `${mode} ${event.state}`;
  }

  function refresh(): void {
    if (closed) return;
    const answering = replies.isAnswering();
    if (wasAnswering && !answering) addressedUntilMs = performance.now() + FOLLOW_UP_MS;
    wasAnswering = answering;
    if (!replay) listener.stayAwake(answering ? Infinity : addressedUntilMs - performance.now());
    dismissals.setListening(mode === 'wake' && ringing().length > 0);
    const isSpeaking = moment !== undefined || dismissals.isHearing();
    alarm.check({ ringing: speak ? ringing() : [], isQuiet: !isSpeaking && !answering && floor.lines().length === 0 });
    showState();
    if (isIdle()) for (const resolve of settled) resolve();
  }

  /** In a replay a reply takes no time, so nothing that follows it in the recording can be said over it. */
  function takeFloor(): Moment {
    moment ??= replay
      ? { answering: false, ringing: false }
      : { speech: speechNow(floor), answering: replies.isAnswering(), ringing: ringing().length > 0 };
    if (!replay) floor.hold();
    return moment;
  }

  const meaningOf = ({ text, murmur }: { text: string; murmur?: boolean }): Decision =>
    decide(text, { ...takeFloor(), murmur, approves: replies.approves(text) });

  function yieldFloor(): void {
    moment = undefined;
    replies.discard();
    floor.release();
  }

  /** Drops what the user spoke over. A reply that they have not begun to hear keeps its place, and its turn runs on. */
  function interrupt(): void {
    const sounding = floor.sounding();
    if (replay || !sounding) return;
    const { line, seconds } = sounding;
    if (line.kind !== 'reply' || seconds >= NOTICED_SECONDS) replies.cut((other) => other === line);
  }

  function setMode(next: ListenMode): void {
    mode = next;
    addressedUntilMs = 0;
    listener.stayAwake(0);
    listener.setMode(next);
  }

  function act(decision: Decision, utterance: Words, atMs = 0): void {
    const { text } = utterance;
    if (decision.action === 'answer') {
      interrupt();
      replies.answer(utterance, atMs);
      if (replay) listener.stayAwake(FOLLOW_UP_MS);
      return;
    }
    emit({ type: 'live.words', text: '' });
    if (decision.action === 'ignore') return;
    if (decision.action === 'stop') replies.hush();
    else interrupt();
    if (decision.action === 'dismiss') dismiss().catch(onError);
    const reply = decision.action === 'switch' ? MODE_CONFIRMATIONS[decision.mode] : '';
    emit({ type: 'live.control', action: decision.action, text, reply });
    if (decision.action !== 'switch') return;
    setMode(decision.mode);
    mouth.say(reply);
  }

  async function hasten(text: string): Promise<void> {
    // Whatever fails here fails in the turn too, which reports it.
    if (await replies.needsNoWait(text).catch(() => false)) listener.hasten(text);
  }

  function onEvent(event: ListenerEvent, atMs: number): void {
    switch (event.type) {
      case 'voice':
        if (!replay) replies.onVoice(atMs);
        if (!listener.isAsleep()) takeFloor();
        break;
      case 'woke':
        takeFloor();
        emit({ type: 'live.woke' });
        break;
      case 'words':
        takeFloor();
        emit({ type: 'live.words', text: event.text });
        void hasten(event.text);
        break;
      case 'pause':
        emit({ type: 'live.words', text: event.text });
        if (meaningOf(event).action !== 'answer') break;
        // The prepared turn reads the history, which must already say what was heard.
        interrupt();
        replies.prepare(event);
        break;
      case 'resumed':
        replies.discard();
        break;
      case 'utterance':
        act(meaningOf(event), event, atMs);
        yieldFloor();
        break;
      case 'dropped':
        if (event.reason === 'asleep') emit({ type: 'live.ignored' });
        else emit({ type: 'live.words', text: '' });
        if (event.reason === 'wake-only' && !replay) {
          interrupt();
          addressedUntilMs = performance.now() + FOLLOW_UP_MS;
        }
        yieldFloor();
        break;
      case 'error':
        onError(event.error);
    }
    refresh();
  }

  refresh();
  return {
    hear(samples) {
      showState();
      const clean = replay ? samples : echo.filter(samples, performance.now());
      dismissals.hear(clean);
      return listener.hear(clean);
    },
    update(change) {
      if (change.mode) setMode(change.mode);
      if (change.conversationId) replies.moveTo(change.conversationId);
      speak = change.speak ?? speak;
      if (!speak) floor.mute();
      refresh();
    },
    press(down) {
      if (!down) void listener.hear(echo.flush());
      listener.press(down);
      refresh();
    },
    played: floor.played,
    hush() {
      if (!replies.isAnswering() && ringing().length > 0) dismiss().catch(onError);
      replies.hush();
    },
    async finish() {
      void listener.hear(echo.flush());
      await listener.finish();
      const { promise, resolve } = deferred();
      settled.add(resolve);
      refresh();
      if (!closed) await promise;
      settled.delete(resolve);
    },
    close() {
      const sounding = floor.sounding()?.line;
      closed = true;
      stopOverhearing();
      listener.close();
      dismissals.setListening(false);
      alarm.close();
      replies.discard();
      speak = false;
      floor.hold();
      replies.cut((line) => line === sounding, { cancel: false });
      floor.mute();
      for (const resolve of settled) resolve();
    },
  };
}
