import type { Listening } from '#voice/listening/listening';
import { clamp, type Features, turnFeatures, type Weights } from '#voice/listening/turn-features';
import { FRAME_MS } from '#voice/vad/frame';
import { replay } from '../../bench/listening/replay.ts';
import type { Example } from './fit.ts';

/** Mistaking a long pause for the end does more harm than mistaking a short one, which is over before the turn ends. */
const USUAL_PAUSE_MS = 400;
const FOREVER = { pauseMs: Number.POSITIVE_INFINITY, endMs: Number.POSITIVE_INFINITY };

/** Every pause in a recording of one turn, as a listener that never ends the turn sees it. The last is the real end. */
export async function pausesIn(listening: Listening, samples: Float32Array, words: Weights): Promise<Example[]> {
  const seen = new Map<number, Features>();
  let lengths: number[] = [];
  await replay(listening, samples, {
    mode: 'continuous',
    turnModel(evidence) {
      lengths = evidence.activity.pauses;
      if (evidence.text) seen.set(lengths.length, turnFeatures(evidence, words));
      return FOREVER;
    },
  });
  return [...seen].map(([index, features]) => {
    const frames = lengths[index];
    const weight = frames === undefined ? 1 : clamp((frames * FRAME_MS) / USUAL_PAUSE_MS, 0.15, 2);
    return { features, isTrue: frames === undefined, weight };
  });
}
