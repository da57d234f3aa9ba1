import { type Clause, createClauseSplitter } from '../tts/clauses.ts';
import { languageOf } from '../tts/language.ts';
import type { SpeakOptions, Speech } from '../tts/text-to-speech.ts';
import type { TimedClause, Transcript } from './heard.ts';

/** A reply that code wrote comes in one piece, and need not wait for its turn to be stored. */
const WHOLE_SENTENCE = /^[^`\n]*\p{Ll}{3}[.!?]$/u;

export type Speak = (text: string, options: SpeakOptions) => Promise<Speech | undefined>;

interface SynthesisOptions {
  speak: Speak;
  /** The user's language, which is used unless the text is clearly in another. */
  language: string;
  /** A sound to play before the words. */
  opening?: Speech;
  onError(error: unknown): void;
}

/** Turns streamed text into sound. Only its first clause is synthesised until `allow` asks for more. */
export interface Synthesis {
  /** With the first text, `language` takes the place of the user's. */
  write(delta: string, language?: string): void;
  /** The text so far is whole, though more may follow. */
  flush(): void;
  end(): void;
  /** Synthesises the clauses that begin within this many seconds of its start. */
  allow(seconds: number): void;
  /** Hands over the sound that was made since the last call. */
  take(): Speech[];
  /** The text has ended, and all of its sound has been taken. */
  isDrained(): boolean;
  /** Makes no more sound. */
  mute(): void;
  /** It was muted, or there is no voice for it. */
  isMute(): boolean;
  transcript(): Transcript;
  /** Called when there is sound to take, or when it may be drained. */
  onChange?: () => void;
}

export const secondsOf = ({ samples, sampleRate }: Speech): number => samples.length / sampleRate;

export function createSynthesis({ speak, language, opening, onError }: SynthesisOptions): Synthesis {
  const muting = new AbortController();
  const { signal } = muting;
  const waiting: Clause[] = [];
  const clauses: TimedClause[] = [];
  const sound = opening ? [opening] : [];
  let splitter = createClauseSplitter({ language });
  let text = '';
  /** Where in the text the splitter began. */
  let offset = 0;
  let madeSeconds = opening ? secondsOf(opening) : 0;
  let allowedSeconds = madeSeconds;
  let [ended, working] = [false, false];

  function onChunk(chunk: Speech): void {
    if (signal.aborted) return;
    sound.push(chunk);
    madeSeconds += secondsOf(chunk);
    synthesis.onChange?.();
  }

  async function synthesise(clause: TimedClause): Promise<void> {
    try {
      if (!(await speak(clause.spoken, { language, signal, onChunk }))) synthesis.mute();
    } catch (error) {
      if (!signal.aborted) onError(error);
      synthesis.mute();
    }
    if (!signal.aborted) clause.to = madeSeconds;
    working = false;
    work();
    synthesis.onChange?.();
  }

  function work(): void {
    const next = working || madeSeconds > allowedSeconds ? undefined : waiting.shift();
    if (!next) return;
    working = true;
    const clause = { ...next, from: madeSeconds };
    clauses.push(clause);
    void synthesise(clause);
  }

  function add(split: Clause[], isWhole: boolean): void {
    if (signal.aborted || split.length === 0) return;
    const own = clauses.length === 0 ? languageOf(text, language) : language;
    if (own !== language) {
      language = own;
      splitter = createClauseSplitter({ language });
      split = [...splitter.push(text.slice(offset)), ...(isWhole ? splitter.end() : [])];
    }
    waiting.push(...split.map(({ spoken, start, end }) => ({ spoken, start: offset + start, end: offset + end })));
    work();
  }

  const synthesis: Synthesis = {
    write(delta, known = language) {
      if (!text && known !== language) [language, splitter] = [known, createClauseSplitter({ language: known })];
      text += delta;
      add(splitter.push(delta), false);
      if (text === delta && WHOLE_SENTENCE.test(delta)) synthesis.flush();
    },
    flush() {
      add(splitter.end(), true);
      [splitter, offset] = [createClauseSplitter({ language }), text.length];
    },
    end() {
      synthesis.flush();
      ended = true;
      synthesis.onChange?.();
    },
    allow(seconds) {
      allowedSeconds = seconds;
      work();
    },
    take: () => sound.splice(0),
    isDrained: () => ended && !working && waiting.length === 0 && sound.length === 0,
    mute() {
      muting.abort();
      waiting.length = 0;
      sound.length = 0;
    },
    isMute: () => signal.aborted,
    transcript: () => ({ text, language, clauses }),
  };
  return synthesis;
}
