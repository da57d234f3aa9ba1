import { ort } from '#models/onnx';
import { packagePath } from '#runtime/package-path';
import { joinSamples, SAMPLE_RATE_HZ } from '../audio/samples.ts';
import { FRAME_SAMPLES, type JudgedFrame } from './frame.ts';

const CONTEXT_SAMPLES = 64;
const MEMORY_SHAPE = [2, 1, 128];
const QUIET_PROBABILITY = 0.2;
/** After a long run of music, Silero misses the speech that follows. So it forgets each stretch of this much non-speech. */
const FORGET_AFTER_FRAMES = 64;

/** What the VAD remembers of one stream. Plain data, so it can cross threads. */
export interface VadState {
  memory: Float32Array;
  /** The end of the last frame, then any samples that do not yet fill the next one. */
  held: Float32Array;
  quietFrames: number;
}

export function newVadState(): VadState {
  return {
    memory: new Float32Array(MEMORY_SHAPE.reduce((a, b) => a * b)),
    held: new Float32Array(CONTEXT_SAMPLES),
    quietFrames: 0,
  };
}

/** Judges every frame that `samples` (16 kHz, any length) completes, and advances `state`. Calls that share a state must not overlap. */
export type Vad = (samples: Float32Array, state: VadState) => Promise<JudgedFrame[]>;

/** Silero VAD. It runs on ONNX Runtime, so import this only in a worker. */
export async function loadVad(): Promise<Vad> {
  const session = await ort.InferenceSession.create(packagePath('dist/silero-vad.onnx'), {
    intraOpNumThreads: 1,
    logSeverityLevel: 3,
  });
  const sr = new ort.Tensor('int64', [SAMPLE_RATE_HZ], []);

  return async (samples, state) => {
    const stream = joinSamples([state.held, samples]);
    const frames: JudgedFrame[] = [];
    let start = 0;
    for (; start + CONTEXT_SAMPLES + FRAME_SAMPLES <= stream.length; start += FRAME_SAMPLES) {
      const input = stream.slice(start, start + CONTEXT_SAMPLES + FRAME_SAMPLES);
      const { output, stateN } = await session.run({
        input: new ort.Tensor(input, [1, input.length]),
        state: new ort.Tensor(state.memory, MEMORY_SHAPE),
        sr,
      });
      const probability = output?.data[0] as number;
      frames.push({ samples: input.subarray(CONTEXT_SAMPLES), probability });
      state.memory = stateN?.data as Float32Array;
      state.quietFrames = probability < QUIET_PROBABILITY ? state.quietFrames + 1 : 0;
      if (state.quietFrames > 0 && state.quietFrames % FORGET_AFTER_FRAMES === 0) state.memory.fill(0);
    }
    state.held = stream.slice(start);
    return frames;
  };
}
