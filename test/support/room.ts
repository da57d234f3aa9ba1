import type { SpeechFrame } from '#protocol/audio-frames';
import type { LiveEvent } from '#protocol/live';
import { createResampler, type Resampler } from '#voice/audio/resample';
import { fromPcm, joinSamples, SAMPLE_RATE_HZ } from '#voice/audio/samples';

export const FRAME_MS = 20;
const SAMPLES_PER_MS = SAMPLE_RATE_HZ / 1000;
const RING_SAMPLES = 2 * SAMPLE_RATE_HZ;
const REFLECTIONS = 80;

export interface RoomOptions {
  /** How loud the speaker is at the microphone. 0 is a headset. */
  echoGain?: number;
  delayMs?: number;
  /** The time in which the reverberation falls by 60 dB. */
  reverbMs?: number;
  /** The peak of the room's own hiss. */
  noise?: number;
  seed?: number;
}

/** A client's speaker and microphone, and the air between them. */
export interface Room {
  play(frame: SpeechFrame): void;
  control(event: LiveEvent): void;
  say(samples: Float32Array): void;
  /** The microphone's next frame. */
  next(): Float32Array;
  /** Gives the microphone's frames at real-time pace. Returns the way to stop. */
  stream(onFrame: (samples: Float32Array) => void): () => void;
  /** Of all speeches together. */
  playedSeconds(): number;
}

export function createRoom(options: RoomOptions = {}): Room {
  const { echoGain = 0, delayMs = 100, reverbMs = 0, noise = 0.001 } = options;
  let seed = 1 + (options.seed ?? 0) * 7919;
  const random = (): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2 ** 30 - 1;
  };
  // Together the reflections are about 4 dB weaker than the direct sound.
  const reflections = Array.from({ length: reverbMs ? REFLECTIONS : 0 }, () => {
    const share = Math.abs(random()) * 0.8;
    return { ms: delayMs + 2 + share * reverbMs, gain: 0.24 * Math.sign(random()) * 10 ** (-3 * share) };
  });
  const paths = echoGain ? [{ ms: delayMs, gain: 1 }, ...reflections] : [];
  const air = new Float32Array(RING_SAMPLES);
  let queued: Float32Array = new Float32Array();
  let spoken: Float32Array = new Float32Array();
  let resampler: { sampleRate: number; convert: Resampler } | undefined;
  let [now, played, paused, bass] = [0, 0, false, 0];

  /** A small speaker has no bass, and squashes its peaks. */
  function throughSpeaker(sample: number): number {
    bass += 0.1 * (sample - bass);
    return Math.tanh(1.5 * (sample - bass)) / 1.5;
  }

  function next(): Float32Array {
    const length = FRAME_MS * SAMPLES_PER_MS;
    const sound = (paused ? new Float32Array() : queued.subarray(0, length)).map(throughSpeaker);
    queued = queued.subarray(sound.length);
    played += sound.length;
    for (const { ms, gain } of paths) {
      const start = now + Math.round(ms * SAMPLES_PER_MS);
      for (let at = 0; at < sound.length; at++)
        (air[(start + at) % RING_SAMPLES] as number) += echoGain * gain * (sound[at] as number);
    }
    const from = now % RING_SAMPLES;
    const frame = air.slice(from, from + length).map((echo, at) => echo + (spoken[at] ?? 0) + noise * random());
    air.fill(0, from, from + length);
    spoken = spoken.subarray(length);
    now += length;
    return frame;
  }

  return {
    play({ samples, sampleRate }) {
      if (resampler?.sampleRate !== sampleRate)
        resampler = { sampleRate, convert: createResampler(sampleRate, SAMPLE_RATE_HZ) };
      queued = joinSamples([queued, resampler.convert.push(fromPcm(samples))]);
    },
    control({ type }) {
      if (type === 'speech.cancel') queued = new Float32Array();
      if (type === 'speech.pause' || type === 'speech.resume' || type === 'speech.cancel')
        paused = type === 'speech.pause';
    },
    say(samples) {
      spoken = joinSamples([spoken, samples]);
    },
    next,
    stream(onFrame) {
      let dueAt = performance.now() + FRAME_MS;
      const timer = setInterval(() => {
        for (; dueAt <= performance.now(); dueAt += FRAME_MS) onFrame(next());
      }, 2);
      return () => clearInterval(timer);
    },
    playedSeconds: () => played / SAMPLE_RATE_HZ,
  };
}
