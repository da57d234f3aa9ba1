import { joinSamples } from '../audio/samples.ts';
import { FRAME_MS, type JudgedFrame } from './frame.ts';

const frames = (ms: number): number => Math.round(ms / FRAME_MS);

const START_PROBABILITY = 0.5;
const CONTINUE_PROBABILITY = 0.35;
/** A sneeze or a baby scores as high as a mumbled word, and both stay under this. */
const CLEAR_PROBABILITY = 0.9;
/** Kept on each side of speech, because the detector is late for a soft first syllable and early at a soft last one. */
const MARGIN_FRAMES = frames(500);
/** A longer pause loses its middle. A shorter one is kept whole, as it may hold a word too soft to detect. */
const MAX_PAUSE_FRAMES = frames(2000);
/** Whisper hears at most 30 s at once. */
const MAX_PASSAGE_FRAMES = frames(28_000);
/** Where a long stretch may be cut, so that both parts have some context. */
const CUT_FRAMES = { from: frames(10_000), to: frames(25_000), width: frames(320) };

export interface Passage {
  samples: Float32Array;
  /** False when it may be only a sound that is like speech. */
  clear: boolean;
}

export interface PassageSplitter {
  /** The passages that these frames complete. */
  push(judged: readonly JudgedFrame[]): Passage[];
  flush(): Passage[];
}

/** Gathers a stream's speech into passages that Whisper can take whole, cut at pauses. Plain noise gives none. */
export function createPassageSplitter(): PassageSplitter {
  const ready: Passage[] = [];
  /** Clear stretches that wait to be joined by more. */
  const gathered: JudgedFrame[] = [];
  /** Speech since the last long pause. */
  const stretch: JudgedFrame[] = [];
  let pause: JudgedFrame[] = [];
  let speaking = false;

  function release(passage: JudgedFrame[], clear: boolean): void {
    if (passage.length > 0) ready.push({ samples: joinSamples(passage.map((frame) => frame.samples)), clear });
  }

  function gather(speech: JudgedFrame[]): void {
    const clear = speech.some((frame) => frame.probability >= CLEAR_PROBABILITY);
    if (!clear || gathered.length + speech.length > MAX_PASSAGE_FRAMES) release(gathered.splice(0), true);
    if (clear) gathered.push(...speech);
    else release(speech, false);
  }

  function endStretch(): void {
    if (stretch.length > 0) gather([...stretch.splice(0), ...pause.slice(0, MARGIN_FRAMES)]);
  }

  function hear(frame: JudgedFrame): void {
    speaking = frame.probability >= (speaking ? CONTINUE_PROBABILITY : START_PROBABILITY);
    if (speaking) {
      stretch.push(...pause.splice(0), frame);
      if (stretch.length > MAX_PASSAGE_FRAMES - MARGIN_FRAMES) gather(stretch.splice(0, quietestPoint(stretch)));
      return;
    }
    pause.push(frame);
    if (pause.length > MAX_PAUSE_FRAMES) endStretch();
    if (stretch.length === 0) pause = pause.slice(-MARGIN_FRAMES);
  }

  return {
    push(judged) {
      for (const frame of judged) hear(frame);
      return ready.splice(0);
    },
    flush() {
      endStretch();
      release(gathered.splice(0), true);
      return ready.splice(0);
    },
  };
}

function quietestPoint(stretch: readonly JudgedFrame[]): number {
  let best = { at: 0, speech: Number.POSITIVE_INFINITY };
  for (let start = CUT_FRAMES.from; start < CUT_FRAMES.to; start++) {
    const speech = stretch.slice(start, start + CUT_FRAMES.width).reduce((sum, frame) => sum + frame.probability, 0);
    if (speech <= best.speech) best = { at: start + Math.floor(CUT_FRAMES.width / 2), speech };
  }
  return best.at;
}
