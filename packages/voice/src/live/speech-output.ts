import { usualLanguage } from '#language/detect';
import { wordsOf } from '#language/words';
import { languageOf } from '../tts/language.ts';
import type { Speech } from '../tts/speech.ts';
import type { SpeechItem, SpeechQueue } from './speech-queue.ts';
import { createSynthesis, type Speak, type Synthesis } from './synthesis.ts';

/** The recogniser's guess at the language of fewer words than this is unreliable. */
const MIN_WORDS_FOR_LANGUAGE = 3;

interface SpeechOutputOptions {
  queue: SpeechQueue;
  speak: Speak;
  isMuted(): boolean;
  /** The language to reply in until the user's words show another. */
  language: string;
  onError(error: unknown): void;
}

/** Turns a session's text into speech, in the user's language. */
export function createSpeechOutput(options: SpeechOutputOptions) {
  const { queue, speak, isMuted, onError } = options;
  let usual = options.language;

  function start(language: string, opening?: Speech): Synthesis {
    const synthesis = createSynthesis({ speak, language, opening, onError });
    if (isMuted()) synthesis.mute();
    return synthesis;
  }

  return {
    /** Starts the synthesis of the reply to these words. The caller writes its text and queues it. */
    replyTo({ text, language }: { text: string; language?: string }): Synthesis {
      usual = languageOf(text, language && wordsOf(text).length >= MIN_WORDS_FOR_LANGUAGE ? language : usual);
      return start(usual);
    },
    /** The one of Sayso's languages that the user last spoke. */
    language: (): string => usualLanguage(usual),
    /** Queues a whole text. It is taken to be in `language` unless it clearly is not. */
    say(
      text: string,
      {
        kind = 'notice',
        opening,
        language = usualLanguage(usual),
        ...item
      }: Partial<Omit<SpeechItem, 'synthesis'>> & { opening?: Speech; language?: string } = {},
    ) {
      const synthesis = start(language, opening);
      synthesis.write(text);
      synthesis.end();
      queue.add({ ...item, synthesis, kind });
    },
  };
}

export type SpeechOutput = ReturnType<typeof createSpeechOutput>;
