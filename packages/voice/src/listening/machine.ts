import type { ListenMode } from '#protocol/live';
import type { Transcript } from '../stt/transcriber.ts';
import { FRAME_MS, framesIn, START_PROBABILITY } from '../vad/frame.ts';
import { LEAD_FRAMES } from './passes.ts';
import { createPatience } from './patience.ts';
import { type Frame, median } from './sound.ts';
import type { TurnModel } from './turn-model.ts';
import type { ListenerEvent, Standing } from './types.ts';
import { startUtterance, type Utterance } from './utterance.ts';
import { createWakePhrase } from './wake.ts';

/** How long the wake word, said alone, waits for its request. */
const WOKEN_MS = 8000;
const ROOM_PROBABILITY = 0.2;
const ROOM_FRAMES = framesIn(350);
const QUIET_ROOM = { mostDb: -40, swingDb: 5 };

export interface MachineOptions {
  mode: ListenMode;
  wakeWord: string;
  /** Whether the transcriber is quick enough to run while someone speaks. */
  realtime: boolean;
  turnModel: TurnModel;
  /** In milliseconds. It measures only how long the listener stays awake. Silence is counted in frames. */
  now(): number;
}

/** Listening without I/O or timers. Its driver gives it frames, runs the pass that it asks for, and takes its events. */
export function createMachine({ wakeWord, realtime, turnModel, now, ...options }: MachineOptions) {
  const wake = createWakePhrase(wakeWord);
  const events: ListenerEvent[] = [];
  const patience = createPatience();
  let [heardMs, beganMs] = [0, 0];
  let { mode } = options;
  let before: Frame[] = [];
  let roomLevels: number[] = [];
  let open: Utterance | undefined;
  let pressed = false;
  let awakeUntil = Number.NEGATIVE_INFINITY;
  let wokenUntil = Number.NEGATIVE_INFINITY;

  const roomDb = (): number => median(roomLevels) ?? Number.NEGATIVE_INFINITY;
  const needsWaking = (): boolean =>
    !pressed && (mode === 'push' || (mode === 'wake' && now() >= Math.max(awakeUntil, wokenUntil)));

  function emit(event: ListenerEvent): void {
    events.push(event);
    if (event.type !== 'utterance' && event.type !== 'dropped') return;
    before = open?.tail() ?? [];
    open = undefined;
    if (event.type === 'utterance') patience.taken({ beganMs, atMs: heardMs });
    if (event.type === 'utterance') wokenUntil = Number.NEGATIVE_INFINITY;
    else if (event.reason === 'wake-only') wokenUntil = now() + WOKEN_MS;
  }

  function begin(): void {
    const phrase = mode === 'wake' ? wake : undefined;
    const extraMs = patience.extraMs();
    beganMs = heardMs;
    open = startUtterance({ before, wake: phrase, asleep: needsWaking(), realtime, turnModel, extraMs, emit });
    emit({ type: 'voice' });
  }

  /** The audio has stopped, so the open utterance ends. */
  function flush(): void {
    open?.close();
    open?.decide(pressed);
  }

  return {
    /** Do not call this while `isClosing`. */
    hear(frame: Frame) {
      heardMs += FRAME_MS;
      if (frame.probability < ROOM_PROBABILITY) roomLevels = [...roomLevels.slice(1 - ROOM_FRAMES), frame.levelDb];
      if (!open && frame.probability >= START_PROBABILITY && (pressed || mode !== 'push')) begin();
      if (!open) before = [...before.slice(1 - LEAD_FRAMES), frame];
      open?.hear(frame, roomDb());
      open?.decide(pressed);
    },
    /** The pass that should be running. Any earlier one is no longer wanted. */
    pass: () => open?.running(),
    transcribed(transcript: Transcript, ms: number) {
      open?.transcribed(transcript, ms);
      open?.decide(pressed);
    },
    /** What the running pass has made of the speech so far. */
    guessed(guess: Transcript) {
      open?.guessed(guess);
      open?.decide(pressed);
    },
    failed(error: unknown) {
      emit({ type: 'error', error });
      if (open) emit({ type: 'dropped', reason: 'failed' });
    },
    flush,
    advise(text: string, standing: Standing) {
      open?.advise(text, standing);
      open?.decide(pressed);
    },
    press(down: boolean) {
      if (down === pressed) return;
      pressed = down;
      if (!down) return flush();
      if (!open) begin();
      open?.decide(true);
    },
    setMode(next: ListenMode) {
      if (next === mode) return;
      mode = next;
      wokenUntil = Number.NEGATIVE_INFINITY;
      if (mode === 'push' && !pressed) flush();
    },
    stayAwake(ms: number) {
      awakeUntil = now() + ms;
    },
    isAsleep: () => needsWaking() && (open?.isAsleep() ?? true),
    /** An utterance is open. */
    isHearing: () => open !== undefined,
    isPressed: () => pressed,
    /** Nobody is speaking, and a sound of this level is no more than a quiet room's own. */
    isRoomNoise: (levelDb: number) => !open && levelDb < Math.min(QUIET_ROOM.mostDb, roomDb() + QUIET_ROOM.swingDb),
    /** The open utterance has all its audio, and waits for its last pass. */
    isClosing: () => open?.isClosing() ?? false,
    nextEvent: () => events.shift(),
  };
}
