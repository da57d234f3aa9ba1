import { joinSamples, SAMPLE_RATE_HZ } from '../audio/samples.ts';
import type { Transcript } from '../stt/transcriber.ts';
import { FRAME_MS, FRAME_SAMPLES } from '../vad/frame.ts';
import { createMachine, type MachineOptions } from './machine.ts';
import type { Pass } from './passes.ts';
import { levelDb } from './sound.ts';
import type { Listener, ListenerEvent } from './types.ts';
import type { Detection, DetectionRequest } from './vad.worker.ts';

/** Live audio that stops for this long has ended. A network's hiccup is shorter. */
const STALL_MS = 1000;
/** With more live audio than this still to be judged, the caller is asked to wait, or new audio is dropped. */
const BACKLOG_SAMPLES = { wait: 5 * SAMPLE_RATE_HZ, lose: 60 * SAMPLE_RATE_HZ };
const BATCH_SAMPLES = 32 * FRAME_SAMPLES;
/** Waking the VAD's thread costs more than its work, so a quiet room is judged this much at a time. */
const QUIET_BATCH_SAMPLES = 12 * FRAME_SAMPLES;
/** Fills the last frame, and gives Silero time to notice a word that was cut short. */
const PADDING_SAMPLES = 2 * FRAME_SAMPLES;

export interface ListenerOptions extends Omit<MachineOptions, 'now'> {
  /** The audio is a recording. Time is its own, and stands still during a pass. */
  replay: boolean;
  detect(request: DetectionRequest): Promise<Detection>;
  transcribe(pass: Pass, signal: AbortSignal, onGuess: (guess: Transcript) => void): Promise<Transcript>;
  /** `atMs` is how much audio had been heard. It may call the listener, and must not throw. */
  onEvent(event: ListenerEvent, atMs: number): void;
}

/** Drives the state machine: it carries audio to the VAD, runs passes and keeps the clock. */
export function createListener({ replay, detect, transcribe, onEvent, ...options }: ListenerOptions): Listener {
  let heardMs = 0;
  const machine = createMachine({ ...options, now: () => (replay ? heardMs : performance.now()) });
  const stall = replay ? undefined : setTimeout(onStall, STALL_MS).unref();
  let queue: Promise<void> = Promise.resolve();
  let backlog = 0;
  let unjudged: Float32Array = new Float32Array();
  let state: Detection['state'];
  let running: { pass: Pass; controller: AbortController; done: Promise<void> } | undefined;
  let closed = false;

  /** Acts on whatever the machine has just decided. */
  function react(): void {
    const pass = closed ? undefined : machine.pass();
    if (pass !== running?.pass) {
      running?.controller.abort();
      const controller = new AbortController();
      running = pass && { pass, controller, done: run(pass, controller.signal) };
    }
    while (!closed) {
      const event = machine.nextEvent();
      if (!event) break;
      onEvent(event, heardMs);
    }
  }

  async function run(pass: Pass, signal: AbortSignal): Promise<void> {
    const startedAt = performance.now();
    function onGuess(guess: Transcript): void {
      if (signal.aborted || replay) return;
      machine.guessed(guess);
      react();
    }
    await transcribe(pass, signal, onGuess)
      .then(
        (transcript) => signal.aborted || machine.transcribed(transcript, Math.round(performance.now() - startedAt)),
      )
      .catch((error: unknown) => signal.aborted || machine.failed(error));
    react();
  }

  async function step(change: () => void): Promise<void> {
    while (running && machine.isClosing()) await running.done;
    change();
    react();
    while (running && (replay || machine.isClosing())) await running.done;
  }

  function enqueue(work: () => Promise<void>): Promise<void> {
    queue = queue.then(work).catch((error: unknown) => {
      machine.failed(error);
      react();
    });
    return queue;
  }

  async function listenTo(samples: Float32Array): Promise<void> {
    const stream = joinSamples([unjudged, samples]);
    const whole = stream.length - (stream.length % FRAME_SAMPLES);
    unjudged = stream.slice(whole);
    for (let start = 0; start < whole && !closed; start += BATCH_SAMPLES) {
      const detection = await detect({ samples: stream.slice(start, Math.min(whole, start + BATCH_SAMPLES)), state });
      state = detection.state;
      for (const frame of detection.frames) {
        await step(() => {
          heardMs += FRAME_MS;
          machine.hear(frame);
        });
      }
    }
  }

  async function gather(samples: Float32Array): Promise<void> {
    const canWait = !replay && unjudged.length + samples.length < QUIET_BATCH_SAMPLES;
    if (canWait && machine.isRoomNoise(levelDb(samples))) unjudged = joinSamples([unjudged, samples]);
    else await listenTo(samples);
  }

  /** Hears the samples that are held back, then makes the change. */
  function afterAudio(change: () => void): Promise<void> {
    return enqueue(async () => {
      await listenTo(new Float32Array(PADDING_SAMPLES));
      await step(change);
    });
  }

  function onStall(): void {
    if (backlog > 0) stall?.refresh();
    else if (machine.isHearing() && !machine.isPressed()) void afterAudio(machine.flush);
  }

  return {
    hear(samples) {
      if (closed) return undefined;
      stall?.refresh();
      if (!replay && backlog > BACKLOG_SAMPLES.lose) return queue;
      // A copy, since the caller may fill its buffer again. One NaN would stay in Silero's memory for good.
      const own = samples.map((sample) => Math.max(-1, Math.min(1, sample || 0)));
      backlog += own.length;
      const done = enqueue(() =>
        gather(own).finally(() => {
          backlog -= own.length;
        }),
      );
      return replay || backlog > BACKLOG_SAMPLES.wait ? done : undefined;
    },
    press(down) {
      const change = (): void => machine.press(down);
      void (down ? enqueue(() => step(change)) : afterAudio(change));
    },
    setMode(mode) {
      machine.setMode(mode);
      react();
    },
    advise(text, standing) {
      machine.advise(text, standing);
      react();
    },
    stayAwake: machine.stayAwake,
    isAsleep: machine.isAsleep,
    finish: () => afterAudio(machine.flush),
    close() {
      closed = true;
      clearTimeout(stall);
      react();
    },
  };
}
