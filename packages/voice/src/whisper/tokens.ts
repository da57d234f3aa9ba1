import { lettersOfPiece } from '../context/letters.ts';
import type { ModelFacts } from './write-onnx.ts';

/** English-only models lack one language, so their vocabulary is one token shorter. */
const MIN_MULTILINGUAL_VOCABULARY = 51_865;

export function readTokens({ config, pieces }: ModelFacts) {
  const special = (name: string): number => pieces.lastIndexOf(`<|${name}|>`);
  const tokensOf = (marks: string): number[] =>
    marks
      .split(' ')
      .map((mark) => pieces.indexOf(Buffer.from(mark).toString('latin1')))
      .filter((token) => token >= 0);
  const start = special('startoftranscript');
  const noTimestamps = special('notimestamps');
  const languages =
    config.vocab_size < MIN_MULTILINGUAL_VOCABULARY ? [] : pieces.slice(start + 1, special('translate'));
  const letters = new Array<string>(pieces.length);
  return {
    /** Ends a transcript. Every token of text is below it. */
    end: special('endoftext'),
    start,
    previous: special('startofprev'),
    transcribe: special('transcribe'),
    noTimestamps,
    // This token is found by its position, since its name differs between releases.
    noSpeech: noTimestamps - 1,
    /** By ISO code. Empty for an English-only model. */
    languages: new Map(languages.map((name, index) => [name.slice(2, -2), start + 1 + index])),
    /** Symbols that Whisper uses for sounds and speaker labels, and never for speech. */
    suppressed: config.suppress_tokens ?? [],
    /** Punctuation that ends a sentence, and punctuation that leaves it open. */
    marks: { closing: tokensOf('. ? ! 。 ？ ！ ؟'), open: tokensOf(', ... 、 ， ،') },
    lettersOf(token: number): string {
      letters[token] ??= lettersOfPiece(pieces[token] as string);
      return letters[token];
    },
    text: (tokens: readonly number[]) =>
      Buffer.from(tokens.map((token) => pieces[token]).join(''), 'latin1')
        .toString()
        .trim(),
  };
}

export type Tokens = ReturnType<typeof readTokens>;
