import { wordsOf } from '#language/words';
import { languageOf } from '../tts/language.ts';
import type { Speech } from '../tts/speech.ts';
import type { SpeechItem, SpeechQueue } from './speech-queue.ts';
import { createSynthesis, type Speak, type Synthesis } from './synthesis.ts';

/** The recogniser's guess at the language of fewer words than this is unreliable. */
const MIN_WORDS_FOR_LANGUAGE = 3;

/** Turns a session's text into speech, in the user's language. */
export interface SpeechOutput {
  /** Starts the synthesis of the reply to these words. The caller writes its text and queues it. */
  replyTo(request: { text: string; language?: string }): Synthesis;
  /** Queues a whole text. It is taken to be English unless it clearly is not. */
  say(text: string, options?: Partial<Omit<SpeechItem, 'synthesis'>> & { opening?: Speech }): void;
}

export interface SpeechOutputOptions {
  queue: SpeechQueue;
  speak: Speak;
  isMuted(): boolean;
  /** The language to reply in until the user's words show another. */
  language: string;
  onError(error: unknown): void;
}

export function createSpeechOutput(options: SpeechOutputOptions): SpeechOutput {
  const { queue, speak, isMuted, onError } = options;
  let usual = options.language;

  function start(language: string, opening?: Speech): Synthesis {
    const synthesis = createSynthesis({ speak, language, opening, onError });
    if (isMuted()) synthesis.mute();
    return synthesis;
  }

  return {
    replyTo({ text, language }) {
      usual = languageOf(text, language && wordsOf(text).length >= MIN_WORDS_FOR_LANGUAGE ? language : usual);
      return start(usual);
    },
    say(text, { kind = 'notice', opening, ...item } = {}) {
      const synthesis = start('en', opening);
      synthesis.write(text);
      synthesis.end();
      queue.add({ ...item, synthesis, kind });
    },
  };
}
