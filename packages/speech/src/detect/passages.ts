import { joinSamples } from '../audio/samples.ts';
import { FRAME_MS, type JudgedFrame } from './frame.ts';

const frames = (ms: number): number => Math.round(ms / FRAME_MS);

const START_PROBABILITY = 0.5;
const CONTINUE_PROBABILITY = 0.35;
const MIN_SPEECH_FRAMES = frames(64);
/** Kept on each side of speech, because the detector is late for a soft first syllable and early at a soft last one. */
const MARGIN_FRAMES = frames(500);
/** A longer pause loses its middle. A shorter one is kept whole, as it may hold a word too soft to detect. */
const MAX_PAUSE_FRAMES = frames(2000);
/** Whisper hears at most 30 s at once. */
export const MAX_PASSAGE_FRAMES = frames(28_000);
const PAUSE_SEARCH_FRAMES = frames(320);

export interface PassageSplitter {
  /** The passages that these frames complete. */
  push(judged: readonly JudgedFrame[]): Float32Array[];
  flush(): Float32Array[];
}

/** Gathers a stream's speech into passages that Whisper can take whole, cut at pauses. Noise alone gives none. */
export function createPassageSplitter(): PassageSplitter {
  const kept: JudgedFrame[] = [];
  let pause: JudgedFrame[] = [];
  let pauseFrames = 0;
  let run = 0;
  let speaking = false;

  function hear(frame: JudgedFrame): void {
    run = frame.probability >= START_PROBABILITY ? run + 1 : 0;
    speaking = speaking ? frame.probability >= CONTINUE_PROBABILITY : run >= MIN_SPEECH_FRAMES;
    pause.push(frame);
    if (speaking) {
      kept.push(...(kept.length === 0 ? pause.slice(-MARGIN_FRAMES - run) : pause));
      pause = [];
      pauseFrames = 0;
    } else if (++pauseFrames > MAX_PAUSE_FRAMES) {
      pause.splice(MARGIN_FRAMES, pause.length - 2 * MARGIN_FRAMES - MIN_SPEECH_FRAMES);
    }
  }

  const take = (count: number): Float32Array => joinSamples(kept.splice(0, count).map((frame) => frame.samples));

  return {
    push: (judged) =>
      judged.flatMap((frame) => {
        hear(frame);
        return kept.length > MAX_PASSAGE_FRAMES - MARGIN_FRAMES ? [take(quietestPoint(kept))] : [];
      }),
    flush() {
      if (kept.length === 0) return [];
      kept.push(...pause.slice(0, MARGIN_FRAMES));
      return [take(kept.length)];
    },
  };
}

/** The middle of the clearest pause. It leaves enough on both sides for Whisper to have some context. */
function quietestPoint(kept: readonly JudgedFrame[]): number {
  let best = { at: 0, speech: Number.POSITIVE_INFINITY };
  for (let start = frames(10_000); start < MAX_PASSAGE_FRAMES - frames(3000); start++) {
    const speech = kept.slice(start, start + PAUSE_SEARCH_FRAMES).reduce((sum, frame) => sum + frame.probability, 0);
    if (speech <= best.speech) best = { at: start + PAUSE_SEARCH_FRAMES / 2, speech };
  }
  return best.at;
}
