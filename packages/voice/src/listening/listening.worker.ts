import { serveWorker } from '#runtime/worker';
import { START_PROBABILITY } from '../detect/frame.ts';
import { type Detector, type DetectorState, loadDetector, newDetectorState } from '../detect/silero.ts';
import { type Frame, levelDb, pitchOf } from './sound.ts';

export interface Detection {
  frames: Frame[];
  /** To be sent with the stream's next samples. */
  state?: DetectorState;
}

export interface DetectionRequest {
  samples: Float32Array;
  state?: DetectorState;
}

let detector: Promise<Detector> | undefined;

async function detect({ samples, state = newDetectorState() }: DetectionRequest): Promise<Detection> {
  detector ??= loadDetector();
  const frames = (await (await detector)(samples, state)).map((frame) => ({
    ...frame,
    levelDb: levelDb(frame.samples),
    pitch: frame.probability >= START_PROBABILITY ? pitchOf(frame.samples) : undefined,
  }));
  return { frames, state };
}

/** Speech detection has this thread to itself, so that it never waits for Whisper. */
const methods = { detect };

export type ListeningWorker = typeof methods;
serveWorker(methods);
