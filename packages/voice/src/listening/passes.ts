import { transcriptWords } from '#language/words';
import { joinSamples } from '../audio/samples.ts';
import { isSpeech } from '../transcribers/is-speech.ts';
import type { Transcript } from '../transcribers/transcriber.ts';
import { type Activity, quietFrames, START_PROBABILITY } from './activity.ts';
import { framesIn } from './sound.ts';

/** Silero is late for a soft first syllable, so this much from before it is transcribed too. */
export const LEAD_FRAMES = framesIn(500);
/** The first hint of an ending. A pass that starts here is thrown away, or kept as a draft, if the sound comes back. */
const HUSH_FRAMES = 2;
const SOFT_ENDING_FRAMES = framesIn(224);
/** A transcriber that is slow or paid for is asked only after a real pause. */
const COSTLY_HUSH_FRAMES = framesIn(300);
const PARTIAL_EVERY_FRAMES = framesIn(600);
/** A partial pass starts as a syllable does, so that its encoder, which cannot be stopped, is done before an ending. */
const SYLLABLE_RISE_DB = 3;
/** Whisper gives no draft for more than its window. */
const MAX_PARTIAL_FRAMES = framesIn(29_000);
/** Words before a pause are settled once they are this long, so that the last pass of a long turn stays short. */
const SETTLE_FRAMES = { pause: framesIn(250), clause: framesIn(8000), anywhere: framesIn(18_000) };
/** This much speech holds a word. */
const WORD_FRAMES = framesIn(300);
const LANGUAGE_FRAMES = framesIn(3000);
/** A sneeze or a baby stays under this. */
const CLEAR_PROBABILITY = 0.9;

/** One run of a transcriber over the utterance so far. */
export interface Pass {
  samples: Float32Array;
  draft: readonly number[];
  /** Once it is known. */
  language?: string;
  /** The speaker was still talking. */
  partial: boolean;
  /** The wake word is not confirmed, so the audio must stay on this machine. */
  asleep: boolean;
  /** The wake phrase, for a second look at words that were like it. */
  hint?: string;
  /** Silero is sure that it holds speech. */
  clear: boolean;
  /** Positions in the utterance, when the pass began. */
  end: number;
  soundEnd: number;
}

/** The words of one utterance so far. */
export interface Notes {
  settled: string;
  /** Where the audio that is not settled begins. */
  from: number;
  draft: readonly number[];
  language?: string;
  /** The words at the last hush that brought new ones. */
  mark?: { text: string; end: number };
  /** The latest pass, which may be over. */
  pass?: Pass;
}

export const newNotes = (): Notes => ({ settled: '', from: 0, draft: [] });

/** Whether the pass heard everything that has been said. */
export const isWhole = (pass: Pass | undefined, activity: Activity): boolean =>
  pass?.partial === false && pass.soundEnd === activity.soundEnd;

/** Whether the pass began at the first hint of an ending, and any soft sound after that has now been heard. */
export const wasHasty = (pass: Pass, activity: Activity): boolean =>
  pass.end - pass.soundEnd <= HUSH_FRAMES && quietFrames(activity) >= SOFT_ENDING_FRAMES;

/** The kind of pass that should begin now. A `whole` one takes the place of any that is running. */
export function duePass(
  activity: Activity,
  notes: Notes,
  { running, realtime, closing }: { running: boolean; realtime: boolean; closing: boolean },
): 'whole' | 'partial' | undefined {
  const { frames, speaking, start, soundEnd } = activity;
  if (soundEnd === 0 || isWhole(notes.pass, activity)) return undefined;
  const quiet = quietFrames(activity);
  if (closing || (realtime ? !speaking || quiet >= HUSH_FRAMES : !speaking && quiet >= COSTLY_HUSH_FRAMES))
    return 'whole';
  if (!realtime || running || quiet > 0 || frames.length - notes.from > MAX_PARTIAL_FRAMES) return undefined;
  const waited = frames.length - (notes.pass?.end ?? start);
  const [before = 0, now = 0] = frames.slice(-2).map((frame) => frame.levelDb);
  return waited >= PARTIAL_EVERY_FRAMES * (now - before >= SYLLABLE_RISE_DB ? 1 : 2) ? 'partial' : undefined;
}

export function beginPass(
  { frames, soundEnd, start }: Activity,
  { from, draft, language }: Notes,
  kind: Pick<Pass, 'partial' | 'asleep'>,
): Pass {
  const heard = frames.slice(Math.max(from, start - LEAD_FRAMES - 1), soundEnd + LEAD_FRAMES);
  const clear = heard.some((frame) => frame.probability >= CLEAR_PROBABILITY);
  const samples = joinSamples(heard.map((frame) => frame.samples));
  return { ...kind, samples, draft, language, clear, end: frames.length, soundEnd };
}

/** Keeps what helps the next pass, and returns all the words so far. */
export function takeNotes(notes: Notes, pass: Pass, transcript: Transcript): string {
  notes.draft = transcript.tokens;
  if (!isSpeech(transcript, pass.clear)) return notes.settled;
  if (transcript.confidence && pass.end >= LANGUAGE_FRAMES && isSpeech(transcript, false)) {
    notes.language ??= transcript.language;
  }
  return `${notes.settled} ${transcript.text}`.trim();
}

/** When the speaker goes on after a pause, `text` being all that they said before it. */
export function settle(notes: Notes, { pauses, phraseStart }: Activity, text: string): void {
  const end = notes.pass?.end ?? 0;
  const needed = /\p{P}$/u.test(text) ? SETTLE_FRAMES.clause : SETTLE_FRAMES.anywhere;
  if (end - notes.from < needed || (pauses.at(-1) ?? 0) < SETTLE_FRAMES.pause) return;
  cut(notes, text, Math.max(end, phraseStart - LEAD_FRAMES));
}

function cut(notes: Notes, settled: string, from: number): void {
  Object.assign(notes, { settled, from, draft: [], mark: undefined });
}

/** A syllable alone can come out as a whole stock phrase, so other words count as more, even if they are fewer. */
const saysMore = (now: string[], before: string[]): boolean =>
  now.length > before.length || (now.length > 1 && !now.some((word) => before.includes(word)));

/**
 * Whisper sometimes stops at a pause and leaves out what follows, above all after a name that is called. When a whole
 * pass shows that, the words before are settled, and the rest needs a pass of its own.
 */
export function stoppedEarly(
  notes: Notes,
  { frames }: Activity,
  { pass, text, onlyCalled }: { pass: Pass; text: string; onlyCalled: boolean },
): boolean {
  const { mark } = notes;
  if (!mark || (!onlyCalled && saysMore(transcriptWords(text), transcriptWords(mark.text)))) {
    notes.mark = text === notes.settled ? undefined : { text, end: pass.end };
    return false;
  }
  const isSpoken = frames.slice(mark.end - 1, pass.soundEnd).map((frame) => frame.probability >= START_PROBABILITY);
  const gap = onlyCalled ? 0 : isSpoken.indexOf(false);
  if (gap < 0 || isSpoken.slice(gap).filter(Boolean).length < WORD_FRAMES) return false;
  cut(notes, mark.text, mark.end + gap);
  return true;
}
