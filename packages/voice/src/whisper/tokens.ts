import type { ModelFacts } from './write-onnx.ts';

/** English-only models lack one language, so their vocabulary is one token shorter. */
const MIN_MULTILINGUAL_VOCABULARY = 51_865;

export interface Tokens {
  /** Ends a transcript. Every token of text is below it. */
  end: number;
  start: number;
  previous: number;
  transcribe: number;
  noTimestamps: number;
  noSpeech: number;
  /** By ISO code. Empty for an English-only model. */
  languages: Map<string, number>;
  /** Symbols that Whisper uses for sounds and speaker labels, and never for speech. */
  suppressed: number[];
  /** Punctuation that ends a sentence, and punctuation that leaves it open. */
  marks: { closing: number[]; open: number[] };
  text(tokens: readonly number[]): string;
}

export function readTokens({ config, pieces }: ModelFacts): Tokens {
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
  return {
    end: special('endoftext'),
    start,
    previous: special('startofprev'),
    transcribe: special('transcribe'),
    noTimestamps,
    // This token is found by its position, since its name differs between releases.
    noSpeech: noTimestamps - 1,
    languages: new Map(languages.map((name, index) => [name.slice(2, -2), start + 1 + index])),
    suppressed: config.suppress_tokens ?? [],
    marks: { closing: tokensOf('. ? ! 。 ？ ！ ؟'), open: tokensOf(', ... 、 ， ،') },
    text: (tokens) =>
      Buffer.from(tokens.map((token) => pieces[token]).join(''), 'latin1')
        .toString()
        .trim(),
  };
}
