import { wordsOf } from '#language/words';
import { languageOf } from '../voice/language.ts';
import type { Speech } from '../voice/speech.ts';
import type { Floor, Line } from './speech-queue.ts';
import { createScript, type Script, type Speak } from './synthesis.ts';

/** Whisper's guess at the language of fewer words than this is not worth following. */
const TELLING_WORDS = 3;

/** Makes a session's scripts, in the user's language. */
export interface Mouth {
  /** A script for the reply to these words. */
  scriptFor(request: { text: string; language?: string }): Script;
  /** Puts whole words on the floor. They are taken to be English unless they clearly are not. */
  say(text: string, options?: Partial<Omit<Line, 'script'>> & { opening?: Speech }): void;
}

export interface MouthOptions {
  floor: Floor;
  speak: Speak;
  isOn(): boolean;
  /** Until the user's words show another. */
  language: string;
  onError(error: unknown): void;
}

export function createMouth({ floor, speak, isOn, language: usual, onError }: MouthOptions): Mouth {
  function open(language: string, opening?: Speech): Script {
    const script = createScript({ speak, language, opening, onError });
    if (!isOn()) script.mute();
    return script;
  }

  return {
    scriptFor({ text, language }) {
      usual = languageOf(text, language && wordsOf(text).length >= TELLING_WORDS ? language : usual);
      return open(usual);
    },
    say(text, { kind = 'notice', opening, ...line } = {}) {
      const script = open('en', opening);
      script.write(text);
      script.end();
      floor.add({ ...line, script, kind });
    },
  };
}
