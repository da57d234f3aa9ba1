import { serveWorker } from '#runtime/worker';
import { START_PROBABILITY } from '../vad/frame.ts';
import { loadVad, newVadState, type Vad, type VadState } from '../vad/silero.ts';
import { type Frame, levelDb, pitchOf } from './sound.ts';

export interface Detection {
  frames: Frame[];
  /** To be sent with the stream's next samples. */
  state?: VadState;
}

export interface DetectionRequest {
  samples: Float32Array;
  state?: VadState;
}

let vad: Promise<Vad> | undefined;

async function detect({ samples, state = newVadState() }: DetectionRequest): Promise<Detection> {
  vad ??= loadVad();
  const frames = (await (await vad)(samples, state)).map((frame) => ({
    ...frame,
    levelDb: levelDb(frame.samples),
    pitch: frame.probability >= START_PROBABILITY ? pitchOf(frame.samples) : undefined,
  }));
  return { frames, state };
}

/** Speech detection has this thread to itself, so that it never waits for Whisper. */
const methods = { detect };

export type VadWorker = typeof methods;
serveWorker(methods);
