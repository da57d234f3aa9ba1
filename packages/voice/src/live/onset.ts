import type { Context } from './decide.ts';
import { heardAt } from './heard.ts';
import type { Progress, SpeechQueue } from './speech-queue.ts';

/** How long after the end of playback its echo usually arrives. */
const ECHO_TAIL_MS = 600;
/** How long it can take through a speaker that lags by more than the echo guard allows for. */
const LATEST_ECHO_MS = 2000;
/** The position of a word in the sound is an estimate, and a client plays on briefly after a pause. */
const OVERRUN_SECONDS = 0.5;

/** How things stood when the user began to speak. */
export interface Onset {
  answering: boolean;
  ringing: boolean;
  /** What was playing, or had only just finished. */
  speech?: Progress & { playing: boolean };
  /** All the text whose echo could have reached the microphone from then on. */
  recentText?: string;
}

/** The speech around the start of a voice, which the listener noticed `lateMs` after the microphone picked it up. */
export function speechAtOnset(
  queue: SpeechQueue,
  { nowMs, lateMs }: { nowMs: number; lateMs: number },
): Pick<Onset, 'speech' | 'recentText'> {
  const playing = queue.playing();
  const last = queue.history().findLast(({ finished, atMs }) => finished && nowMs - atMs < ECHO_TAIL_MS);
  const progress = playing ?? last;
  const sinceMs = nowMs - lateMs - LATEST_ECHO_MS;
  const recent = [...queue.history(), ...(playing ? [{ ...playing, atMs: nowMs }] : [])]
    .filter(({ atMs }) => atMs > sinceMs)
    .map(({ item, seconds, atMs }) => {
      const transcript = item.synthesis.transcript();
      const from = heardAt(transcript, seconds - (atMs - sinceMs) / 1000);
      return transcript.text.slice(from, heardAt(transcript, seconds + OVERRUN_SECONDS));
    });
  return { speech: progress && { ...progress, playing: playing !== undefined }, recentText: recent.join(' ') };
}

/** The text is split only now, since a reply may have grown while the user spoke, and they heard none of that. */
export function contextOf({ speech, ...onset }: Onset): Context {
  if (!speech) return onset;
  const transcript = speech.item.synthesis.transcript();
  const heard = heardAt(transcript, speech.seconds);
  const { text } = transcript;
  return { ...onset, speech: { said: text.slice(0, heard), unsaid: text.slice(heard), playing: speech.playing } };
}
