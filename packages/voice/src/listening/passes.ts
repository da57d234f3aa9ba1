import { transcriptWords } from '#language/words';
import { joinSamples } from '../audio/samples.ts';
import type { Transcript } from '../stt/transcriber.ts';
import { isSpeech } from '../stt/transcriber.ts';
import { CLEAR_PROBABILITY, framesIn, START_PROBABILITY } from '../vad/frame.ts';
import { type Activity, quietFrames } from './activity.ts';

/** Silero is late for a soft first syllable, so this much from before it is transcribed too. */
export const LEAD_FRAMES = framesIn(500);
/** After this much silence a whole pass starts. If the speaker goes on, it is cancelled or kept as a draft. */
const SILENCE_FRAMES = 2;
const SOFT_ENDING_FRAMES = framesIn(224);
/** A transcriber that is slow or paid for is asked only after a real pause. */
const LONG_SILENCE_FRAMES = framesIn(300);
const PARTIAL_EVERY_FRAMES = framesIn(600);
/** The encoder cannot be cancelled, so a partial pass starts with a syllable and is over before the final pass is needed. */
const SYLLABLE_RISE_DB = 3;
/** Whisper gives no draft for more than its window. */
const MAX_PARTIAL_FRAMES = framesIn(29_000);
/** Words before a pause are settled once they are this long, so that the last pass of a long turn stays short. */
const SETTLE_FRAMES = { pause: framesIn(250), clause: framesIn(8000), anywhere: framesIn(18_000) };
/** The shortest speech that can be a word. */
const WORD_FRAMES = framesIn(300);
const LANGUAGE_FRAMES = framesIn(3000);

/** One run of a transcriber over the utterance so far. */
export interface Pass {
  samples: Float32Array;
  draft: readonly number[];
  /** Set once an earlier pass has detected it. */
  language?: string;
  /** The speaker was still talking. */
  partial: boolean;
  /** The wake word is not confirmed, so the audio must stay on this machine. */
  asleep: boolean;
  /** The wake phrase, given as a vocabulary hint when a first pass heard something like it. */
  hint?: string;
  /** Silero is sure that it holds speech. */
  clear: boolean;
  /** Positions in the utterance, when the pass began. */
  end: number;
  soundEnd: number;
}

/** The words of one utterance so far. */
interface InterimTranscript {
  settled: string;
  /** Where the audio that is not settled begins. */
  from: number;
  draft: readonly number[];
  language?: string;
  /** The transcript at the last pause before which new words were heard. */
  mark?: { text: string; end: number };
  /** The latest pass, which may be over. */
  pass?: Pass;
}

export const newInterimTranscript = (): InterimTranscript => ({ settled: '', from: 0, draft: [] });

/** Whether the pass heard everything that has been said. */
export const isWhole = (pass: Pass | undefined, activity: Activity): boolean =>
  pass?.partial === false && pass.soundEnd === activity.soundEnd;

/** Whether the pass began so early that it may have missed a soft ending, and the audio after it has now arrived. */
export const beganTooEarly = (pass: Pass, activity: Activity): boolean =>
  pass.end - pass.soundEnd <= SILENCE_FRAMES && quietFrames(activity) >= SOFT_ENDING_FRAMES;

/** The kind of pass that should begin now. A `whole` one takes the place of any that is running. */
export function duePass(
  activity: Activity,
  interim: InterimTranscript,
  { running, realtime, closing }: { running: boolean; realtime: boolean; closing: boolean },
): 'whole' | 'partial' | undefined {
  const { frames, speaking, start, soundEnd } = activity;
  if (soundEnd === 0 || isWhole(interim.pass, activity)) return undefined;
  const quiet = quietFrames(activity);
  if (closing || (realtime ? !speaking || quiet >= SILENCE_FRAMES : !speaking && quiet >= LONG_SILENCE_FRAMES))
    return 'whole';
  if (!realtime || running || quiet > 0 || frames.length - interim.from > MAX_PARTIAL_FRAMES) return undefined;
  const waited = frames.length - (interim.pass?.end ?? start);
  const [before = 0, now = 0] = frames.slice(-2).map((frame) => frame.levelDb);
  return waited >= PARTIAL_EVERY_FRAMES * (now - before >= SYLLABLE_RISE_DB ? 1 : 2) ? 'partial' : undefined;
}

export function beginPass(
  { frames, soundEnd, start }: Activity,
  { from, draft, language }: InterimTranscript,
  kind: Pick<Pass, 'partial' | 'asleep'>,
): Pass {
  const heard = frames.slice(Math.max(from, start - LEAD_FRAMES - 1), soundEnd + LEAD_FRAMES);
  const clear = heard.some((frame) => frame.probability >= CLEAR_PROBABILITY);
  const samples = joinSamples(heard.map((frame) => frame.samples));
  return { ...kind, samples, draft, language, clear, end: frames.length, soundEnd };
}

export const wordsSoFar = ({ settled }: InterimTranscript, { text }: Transcript): string => `${settled} ${text}`.trim();

/** Keeps what helps the next pass, and returns all the words so far. */
export function addTranscript(interim: InterimTranscript, pass: Pass, transcript: Transcript): string {
  interim.draft = transcript.tokens;
  if (!isSpeech(transcript, pass.clear)) return interim.settled;
  if (transcript.confidence && pass.end >= LANGUAGE_FRAMES && isSpeech(transcript, false)) {
    interim.language ??= transcript.language;
  }
  return wordsSoFar(interim, transcript);
}

/** Call this when the speaker goes on after a pause. If `text`, all that came before, is long, later passes skip it. */
export function settle(interim: InterimTranscript, { pauses, phraseStart }: Activity, text: string): void {
  const end = interim.pass?.end ?? 0;
  const needed = /\p{P}$/u.test(text) ? SETTLE_FRAMES.clause : SETTLE_FRAMES.anywhere;
  if (end - interim.from < needed || (pauses.at(-1) ?? 0) < SETTLE_FRAMES.pause) return;
  cut(interim, text, Math.max(end, phraseStart - LEAD_FRAMES));
}

function cut(interim: InterimTranscript, settled: string, from: number): void {
  Object.assign(interim, { settled, from, draft: [], mark: undefined });
}

/** Whisper can turn one syllable into a whole stock phrase, so entirely new words count as more even when they are fewer. */
const saysMore = (now: string[], before: string[]): boolean =>
  now.length > before.length || (now.length > 1 && !now.some((word) => before.includes(word)));

/**
 * Whisper sometimes stops at a pause and leaves out what follows, above all after a name that is called. When a whole
 * pass shows that, the words before are settled, and the rest needs a pass of its own.
 */
export function stoppedEarly(
  interim: InterimTranscript,
  { frames }: Activity,
  { pass, text, onlyCalled }: { pass: Pass; text: string; onlyCalled: boolean },
): boolean {
  const { mark } = interim;
  if (!mark || (!onlyCalled && saysMore(transcriptWords(text), transcriptWords(mark.text)))) {
    interim.mark = text === interim.settled ? undefined : { text, end: pass.end };
    return false;
  }
  const isSpoken = frames.slice(mark.end - 1, pass.soundEnd).map((frame) => frame.probability >= START_PROBABILITY);
  const gap = onlyCalled ? 0 : isSpoken.indexOf(false);
  if (gap < 0 || isSpoken.slice(gap).filter(Boolean).length < WORD_FRAMES) return false;
  cut(interim, mark.text, mark.end + gap);
  return true;
}
