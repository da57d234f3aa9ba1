import type { Transcript } from '../stt/transcriber.ts';
import { isSpeech } from '../stt/transcriber.ts';
import { FRAME_MS, framesIn } from '../vad/frame.ts';
import { advance, isFading, quietFrames, startActivity } from './activity.ts';
import {
  addTranscript,
  beganTooEarly,
  beginPass,
  duePass,
  isWhole,
  LEAD_FRAMES,
  newInterimTranscript,
  type Pass,
  settle,
  stoppedEarly,
  wordsSoFar,
} from './passes.ts';
import type { Frame } from './sound.ts';
import type { Evidence } from './turn-features.ts';
import type { Endpointing, TurnModel } from './turn-model.ts';
import type { ListenerEvent, Standing } from './types.ts';
import type { WakePhrase } from './wake.ts';

const MAX_MURMUR_FRAMES = framesIn(1000);
const MAX_UTTERANCE_FRAMES = framesIn(120_000);
/** The silence after which a sound with no request in it is over. */
const DROP_MS = { noise: 250, 'wake-only': 250, asleep: 450 };
/** Longer than the gap between two words of a phrase. */
const FINAL_MS = 160;

interface UtteranceOptions {
  /** The frames from just before it. */
  before: Frame[];
  /** In wake mode. */
  wake?: WakePhrase;
  asleep: boolean;
  /** Whether the transcriber can take partial passes, and check for the wake word. */
  realtime: boolean;
  turnModel: TurnModel;
  /** Added to the turn model's wait, for a speaker who has been cut off. */
  extraMs: number;
  emit(event: ListenerEvent): void;
}

/** What a pass made of everything said so far. */
interface Reading extends Endpointing {
  /** With the wake word. */
  heard: string;
  text: string;
  language?: string;
  transcribeMs: number;
  murmur?: true;
  confidence: Evidence['confidence'];
}

/** One utterance, from its `voice` to its `utterance` or `dropped`. Call `decide` after each change. */
export function startUtterance(options: UtteranceOptions) {
  const { wake, realtime, turnModel, extraMs, emit } = options;
  const activity = startActivity(options.before);
  const interim = newInterimTranscript();
  let gate: 'asleep' | 'ignored' | 'woken' | 'open' = options.asleep ? 'asleep' : 'open';
  let running: Pass | undefined;
  let reading: Reading | undefined;
  let shown = '';
  let advice: { text: string; standing: Standing } | undefined;
  let paused = false;
  /** The running pass's first words, until they are told. */
  let guess: (Reading & Pick<Transcript, 'unsure'>) | undefined;
  let hasGuessed = false;
  let discarded = 0;
  let closing = false;
  const isAsleep = (): boolean => gate === 'asleep' || gate === 'ignored';

  const standingOf = (text: string): Standing | undefined => (advice?.text === text ? advice.standing : undefined);

  function judged(read: Omit<Reading, keyof Endpointing>): Reading {
    const { text, language, confidence } = read;
    return { ...read, ...turnModel({ text, language, confidence, activity, discarded, standing: standingOf(text) }) };
  }

  function checkWake(phrase: WakePhrase, heard: string, pass: Pass): void {
    // Half of a longer word can sound like the phrase, so mid-speech it counts only once another word follows.
    const counts = (rest: string | undefined): boolean => rest !== undefined && (rest !== '' || !pass.partial);
    if (counts(phrase.after(heard, { hinted: pass.hint !== undefined }))) {
      gate = 'woken';
      emit({ type: 'woke' });
    } else if (!pass.hint && counts(phrase.afterNear(heard))) {
      interim.pass = { ...pass, hint: phrase.phrase };
      running = interim.pass;
    } else if (phrase.isPast(heard)) gate = 'ignored';
  }

  function requestIn(heard: string): string {
    if (isAsleep()) return '';
    // Once the phrase is known to have been said, a later pass may spell it worse, or leave it out.
    return (gate === 'woken' ? wake?.afterNear(heard) : wake?.after(heard)) ?? heard;
  }

  function forget(): void {
    interim.pass = undefined;
    running = undefined;
    reading = undefined;
  }

  function startDuePass(): void {
    const asleep = gate === 'asleep';
    const due = duePass(activity, interim, { running: running !== undefined, realtime: realtime || asleep, closing });
    if (due === undefined || gate === 'ignored') return;
    interim.pass = beginPass(activity, interim, { partial: due === 'partial', asleep });
    running = interim.pass;
  }

  function tellGuess(): void {
    if (!guess || closing || activity.rising > 0 || quietFrames(activity) * FRAME_MS < guess.pauseMs) return;
    emit({ type: 'guess', text: guess.text, language: guess.language, unsure: guess.unsure });
    [guess, hasGuessed] = [undefined, true];
  }

  function conclude(mayEnd: boolean): void {
    const quietMs = quietFrames(activity) * FRAME_MS;
    const isFinal = reading !== undefined && standingOf(reading.text) === 'final';
    const isSilent = activity.rising === 0 && (!activity.speaking || (isFinal && isFading(activity)));
    const isOver = (ms: number): boolean => closing || (mayEnd && isSilent && quietMs >= ms);
    if (!reading?.text) {
      const reason = gate === 'ignored' ? 'asleep' : !reading?.heard ? 'noise' : isAsleep() ? 'asleep' : 'wake-only';
      if (isOver(DROP_MS[reason])) emit({ type: 'dropped', reason });
      return;
    }
    const { text, language, transcribeMs, murmur, pauseMs, endMs } = reading;
    if (!paused && !closing && activity.rising === 0 && quietMs >= pauseMs) {
      paused = true;
      emit({ type: 'pause', text, language, murmur });
    }
    if (isOver(isFinal ? FINAL_MS : endMs + extraMs)) emit({ type: 'utterance', text, language, transcribeMs, murmur });
  }

  return {
    hear(frame: Frame, roomDb: number) {
      const resumed = advance(activity, frame, roomDb);
      if (resumed && reading && !isAsleep()) settle(interim, activity, reading.heard);
      if (!isWhole(interim.pass, activity)) {
        if (paused || hasGuessed) emit({ type: 'resumed' });
        discarded += Number(paused || hasGuessed);
        [paused, hasGuessed, guess, reading] = [false, false, undefined, undefined];
      }
      if (activity.frames.length >= MAX_UTTERANCE_FRAMES) closing = true;
    },
    guessed(transcript: Transcript) {
      if (isAsleep() || !isWhole(running, activity) || !isSpeech(transcript, false)) return;
      const heard = wordsSoFar(interim, transcript);
      const { language, confidence, unsure } = transcript;
      const text = requestIn(heard);
      if (text) guess = { ...judged({ heard, text, language, transcribeMs: 0, confidence }), unsure };
    },
    /** Takes the result of the running pass. */
    transcribed(transcript: Transcript, transcribeMs: number) {
      const pass = running as Pass;
      [running, guess] = [undefined, undefined];
      const heard = addTranscript(interim, pass, transcript);
      // With the phrase as a hint Whisper finds it in any sound, so only a confident transcript counts.
      if (wake && gate === 'asleep') checkWake(wake, pass.hint && !isSpeech(transcript, false) ? '' : heard, pass);
      if (running) return;
      const text = requestIn(heard);
      if (text && text !== shown) emit({ type: 'words', text });
      shown = text || shown;
      // These words came from the wake word's fallback, so the transcriber that the user chose needs a pass too.
      const isFromFallback = !realtime && pass.asleep && text !== '';
      const mayBeShort = !pass.partial && !isAsleep() && heard !== '';
      if (isFromFallback || (mayBeShort && stoppedEarly(interim, activity, { pass, text: heard, onlyCalled: !text }))) {
        interim.pass = undefined;
      }
      if (!isWhole(interim.pass, activity)) return;
      const { language = interim.language, confidence } = transcript;
      const isBrief = activity.soundEnd - activity.start <= MAX_MURMUR_FRAMES;
      const murmur = (isBrief && confidence && !isSpeech(transcript, false)) || undefined;
      reading = judged({ heard, text, language, transcribeMs, murmur, confidence });
    },
    advise(text: string, standing: Standing) {
      advice = { text, standing };
      if (reading?.text === text) reading = judged(reading);
    },
    /** No more audio belongs to it. */
    close() {
      closing = true;
    },
    /** While `held`, silence does not end it. */
    decide(held: boolean) {
      if (held && isAsleep()) {
        gate = 'open';
        forget();
      }
      // The first pass may have missed a soft ending, which can be half of a short word.
      if (interim.pass && reading && (!reading.heard || isAsleep()) && beganTooEarly(interim.pass, activity)) forget();
      startDuePass();
      const isRead = reading !== undefined || gate === 'ignored' || activity.soundEnd === 0;
      if (isRead) conclude(!held);
      else tellGuess();
    },
    running: () => running,
    isAsleep,
    isClosing: () => closing,
    /** The silence at its end, in which the next one may have begun softly. */
    tail: () => activity.frames.slice(activity.soundEnd + 2).slice(-LEAD_FRAMES),
  };
}

export type Utterance = ReturnType<typeof startUtterance>;
