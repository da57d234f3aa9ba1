import { CONTINUE_PROBABILITY, framesIn, START_PROBABILITY } from '../vad/frame.ts';
import type { Frame } from './sound.ts';

/** A click or a breath in a pause is over sooner than this. */
const RESUME_FRAMES = 3;
/** A frame is quiet when it is this far below the loudest, or this near to the room's own noise. */
const BELOW_PEAK_DB = 32;
const ABOVE_ROOM_DB = 7;
/** Silero reports speech for up to this long after the last sound. Quiet frames that go on for longer are soft speech. */
const MAX_LINGER_FRAMES = { sure: framesIn(224), fading: framesIn(384) };
const SURE_PROBABILITY = 0.8;

/** Where the speech is in one utterance. Positions count its frames. */
export interface Activity {
  frames: Frame[];
  /** Where the speech began, after the audio that was kept from before it. */
  start: number;
  /** Where it began again after the latest pause. */
  phraseStart: number;
  /** After the last frame of speech that was not quiet. Loudness shows an ending sooner than Silero does. */
  soundEnd: number;
  /** Whether Silero takes the latest frame for speech. */
  speaking: boolean;
  /** Frames in a row, during a pause, that may be speech beginning again. */
  rising: number;
  peakDb: number;
  /** The length of each pause that the speaker has come back from. */
  pauses: number[];
}

/** `before` holds no speech. Until some is heard, `soundEnd` is 0. */
export function startActivity(before: Frame[]): Activity {
  const start = before.length;
  const peakDb = Number.NEGATIVE_INFINITY;
  return { frames: before, start, phraseStart: start, soundEnd: 0, speaking: false, rising: 0, peakDb, pauses: [] };
}

export const quietFrames = ({ frames, soundEnd }: Activity): number => frames.length - soundEnd;

/** Silero is no longer sure of speech, though `speaking` may still be true. */
export const isFading = ({ frames }: Activity): boolean => (frames.at(-1)?.probability ?? 0) < SURE_PROBABILITY;

/** Returns whether this frame ends a pause. */
export function advance(activity: Activity, frame: Frame, roomDb: number): boolean {
  const count = activity.frames.push(frame);
  const wasSpeaking = activity.speaking;
  const first = activity.soundEnd === 0;
  const isSpeech = frame.probability >= (wasSpeaking || activity.rising > 0 ? CONTINUE_PROBABILITY : START_PROBABILITY);
  activity.rising = isSpeech && !wasSpeaking ? activity.rising + 1 : 0;
  activity.speaking = isSpeech && (wasSpeaking || first || activity.rising >= RESUME_FRAMES);
  if (!activity.speaking) return false;

  if (!wasSpeaking) {
    activity.phraseStart = count - activity.rising;
    activity.rising = 0;
    if (first) activity.start = activity.phraseStart;
    else activity.pauses.push(activity.phraseStart - activity.soundEnd);
  }
  activity.peakDb = Math.max(activity.peakDb, frame.levelDb);
  const isLoud = frame.levelDb > Math.max(activity.peakDb - BELOW_PEAK_DB, roomDb + ABOVE_ROOM_DB);
  const isSoft = quietFrames(activity) > MAX_LINGER_FRAMES[isFading(activity) ? 'fading' : 'sure'];
  if (isLoud || !wasSpeaking || isSoft) activity.soundEnd = count;
  return !wasSpeaking && !first;
}
