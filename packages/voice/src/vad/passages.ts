import { joinSamples } from '../audio/samples.ts';
import { CLEAR_PROBABILITY, CONTINUE_PROBABILITY, framesIn, type JudgedFrame, START_PROBABILITY } from './frame.ts';

/** Kept on each side of speech, because the VAD is late for a soft first syllable and early at a soft last one. */
const MARGIN_FRAMES = framesIn(500);
/** A longer pause loses its middle. A shorter one is kept whole, as it may hold a word too soft to detect. */
const MAX_PAUSE_FRAMES = framesIn(2000);
/** Whisper takes at most 30 s at once. */
const MAX_PASSAGE_FRAMES = framesIn(28_000);
const MIN_DIVISIBLE_FRAMES = framesIn(8000);
const CUT_WIDTH_FRAMES = framesIn(320);

export interface Passage {
  samples: Float32Array;
  /** False when it may be only a sound that is like speech. */
  clear: boolean;
  /** The same audio in two parts, cut at a pause. None if it is short already. */
  divide(): Passage[];
}

/** Gathers a stream's speech into passages that Whisper can take whole, cut at pauses. Plain noise gives none. */
export function createPassageSplitter() {
  const ready: Passage[] = [];
  /** Clear stretches that wait to be joined by more. */
  const gathered: JudgedFrame[] = [];
  /** Speech since the last long pause. */
  const stretch: JudgedFrame[] = [];
  let pause: JudgedFrame[] = [];
  let speaking = false;

  function release(passage: JudgedFrame[], clear: boolean): void {
    if (passage.length > 0) ready.push(passageOf(passage, clear));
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
    /** The passages that these frames complete. */
    push(judged: readonly JudgedFrame[]): Passage[] {
      for (const frame of judged) hear(frame);
      return ready.splice(0);
    },
    flush(): Passage[] {
      endStretch();
      release(gathered.splice(0), true);
      return ready.splice(0);
    },
  };
}

function passageOf(speech: readonly JudgedFrame[], clear: boolean): Passage {
  return {
    samples: joinSamples(speech.map((frame) => frame.samples)),
    clear,
    divide() {
      if (speech.length < MIN_DIVISIBLE_FRAMES) return [];
      const cut = quietestPoint(speech);
      return [passageOf(speech.slice(0, cut), clear), passageOf(speech.slice(cut), clear)];
    },
  };
}

/** The middle of the clearest pause that is away from both ends, so that each part has some context. */
function quietestPoint(speech: readonly JudgedFrame[]): number {
  let best = { at: 0, level: Number.POSITIVE_INFINITY };
  for (let start = Math.floor(speech.length * 0.25); start < speech.length * 0.8; start++) {
    const level = speech.slice(start, start + CUT_WIDTH_FRAMES).reduce((sum, frame) => sum + frame.probability, 0);
    if (level <= best.level) best = { at: start + Math.floor(CUT_WIDTH_FRAMES / 2), level };
  }
  return best.at;
}
