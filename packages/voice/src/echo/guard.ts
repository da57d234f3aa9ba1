import type { SpeechFrame } from '#protocol/audio-frames';
import { durationMs, joinSamples } from '../audio/samples.ts';
import { createDoubleTalkDetector, type Verdict } from './double-talk.ts';
import { createReference } from './reference.ts';
import { HOP_MS, HOP_SAMPLES, type Spectrum, soundOf, spectrumOf, WINDOW_SAMPLES } from './spectrum.ts';

const hopsIn = (ms: number): number => Math.round(ms / HOP_MS);

/** From sending a sound to hearing it: the client's buffers, the network and the air. The clocks may be a little out. */
const [SHORTEST_DELAY_MS, LONGEST_DELAY_MS] = [-96, 800];
const DELAY_COUNT = hopsIn(LONGEST_DELAY_MS - SHORTEST_DELAY_MS) + 1;
/** How long the room reverberates after the last sound has arrived. */
const TAIL_MS = 200;
/** After the playback has broken off and begun again, the delay may have changed. It is found again within this time. */
const SETTLING_MS = LONGEST_DELAY_MS + 400;
/** Frames wait this long while nobody speaks, so that a voice keeps the beginning that came before it was noticed. */
const HELD_HOPS = hopsIn(160);
/** A voice is taken to go on through a gap this long. */
const HANGOVER_HOPS = hopsIn(320);
/** The room's noise is measured over this many samples. */
const ROOM_SAMPLES = 6 * WINDOW_SAMPLES;
/** The microphone's clock is set by its least delayed frame in this time. */
const CLOCK_WINDOW_MS = 1500;

/** Keeps Sayso's own voice out of a microphone. Times are milliseconds on one steady clock. */
export function createEchoGuard() {
  const reference = createReference();
  const detector = createDoubleTalkDetector(DELAY_COUNT);
  let arrivals: { atMs: number; startMs: number }[] = [];
  let heardSamples = 0;
  let beganMs = Number.NEGATIVE_INFINITY;
  /** Set while filtering. `unframed` starts with the half of the last frame that the next one shares. */
  let run: { unframed: Float32Array; overlap?: Float32Array; held: (Verdict & Spectrum)[] } | undefined;
  let openHops = 0;
  /** The last samples from while no echo was possible. */
  let room: Float32Array = new Float32Array();

  /** When the microphone's first sample was taken, assuming that none has been lost since. */
  function clockStartMs(nowMs: number): number {
    const startMs = nowMs - durationMs(heardSamples);
    arrivals = arrivals.filter((earlier) => earlier.startMs < startMs && earlier.atMs > nowMs - CLOCK_WINDOW_MS);
    arrivals.push({ atMs: nowMs, startMs });
    return arrivals[0]?.startMs ?? startMs;
  }

  function restart(nowMs: number): void {
    beganMs = nowMs;
    detector.restart();
  }

  function begin(): NonNullable<typeof run> {
    const frames = Array.from({ length: Math.floor(room.length / WINDOW_SAMPLES) }, (_, index) =>
      spectrumOf(room.subarray(index * WINDOW_SAMPLES, (index + 1) * WINDOW_SAMPLES)),
    );
    detector.measureNoise(frames);
    [room, openHops] = [new Float32Array(), 0];
    return { unframed: new Float32Array(HOP_SAMPLES), held: [] };
  }

  function release(keep: number): Float32Array[] {
    const current = run;
    if (!current) return [];
    return current.held.splice(0, Math.max(0, current.held.length - keep)).flatMap((frame) => {
      const sound = soundOf(frame, openHops > 0 ? frame.withoutEcho : frame.onlyNoise);
      const { overlap } = current;
      current.overlap = sound.subarray(HOP_SAMPLES);
      return overlap?.map((sample, at) => sample + (sound[at] as number)) ?? [];
    });
  }

  /** Gives back the samples that it is holding. */
  function flush(): Float32Array {
    const rest = release(0);
    // The last samples have been in no whole frame, so they are let through only with a voice.
    const unframed = (run?.unframed ?? new Float32Array())
      .subarray(run?.overlap ? 0 : HOP_SAMPLES)
      .map((sample) => (openHops > 0 ? sample : 0));
    run = undefined;
    return joinSamples([...rest, unframed]);
  }

  return {
    play(chunk: SpeechFrame, nowMs: number) {
      if (nowMs >= reference.endMs()) restart(nowMs);
      reference.play(chunk, nowMs);
    },
    pause: reference.pause,
    resume(seconds: number, nowMs: number) {
      restart(nowMs);
      reference.resume(seconds, nowMs);
    },
    flush,
    /** Takes 16 kHz samples as they arrive, and gives them back in order. While no echo is possible, it changes nothing. */
    filter(samples: Float32Array, nowMs: number): Float32Array {
      heardSamples += samples.length;
      const endMs = clockStartMs(nowMs) + durationMs(heardSamples);
      const startMs = endMs - durationMs(samples.length);
      if (startMs > reference.endMs() + LONGEST_DELAY_MS + TAIL_MS) {
        room = joinSamples([room, samples.subarray(-ROOM_SAMPLES)]).subarray(-ROOM_SAMPLES);
        return run ? joinSamples([flush(), samples]) : samples;
      }

      run ??= begin();
      const output: Float32Array[] = [];
      let rest = joinSamples([run.unframed, samples]);
      for (; rest.length >= WINDOW_SAMPLES; rest = rest.subarray(HOP_SAMPLES)) {
        const frameEndMs = endMs - durationMs(rest.length - WINDOW_SAMPLES);
        const newest = hopsIn(frameEndMs - SHORTEST_DELAY_MS);
        const played = Array.from({ length: DELAY_COUNT }, (_, index) => reference.frame(newest - index));
        const spectrum = spectrumOf(rest.subarray(0, WINDOW_SAMPLES));
        const verdict = detector.judge(spectrum, played, frameEndMs > beganMs + SETTLING_MS);
        openHops = verdict.isVoice ? HANGOVER_HOPS : openHops - 1;
        run.held.push({ ...spectrum, ...verdict });
        output.push(...release(openHops > 0 ? 0 : HELD_HOPS));
      }
      run.unframed = rest;
      return joinSamples(output);
    },
  };
}
