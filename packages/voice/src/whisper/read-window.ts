import type { Transcript } from '../stt/transcriber.ts';
import { withoutLoop } from './loops.ts';
import type { Decoder } from './network.ts';
import { type Found, search } from './search.ts';
import type { Tokens } from './tokens.ts';

export interface Reading {
  vocabulary: Tokens;
  /** The tokens of the vocabulary hint. */
  hint: number[];
  /** The language, or the likeliest one if it is to be detected. */
  language: string;
  detect: boolean;
  draft: readonly number[];
  maxTokens: number;
  signal?: AbortSignal;
}

export type WindowTranscript = Required<Transcript> & { ended: boolean };

/**
 * Added to English's log-probability. Whisper takes a short or accented English phrase for Latin or Portuguese by a
 * small margin, while a phrase that really is in another language wins by a larger one.
 */
const ENGLISH_BONUS = 3;

/** The text of one encoded window. When the guess at the language is right, detecting it takes no pass of its own. */
export async function readWindow(decoder: Decoder, reading: Reading): Promise<WindowTranscript> {
  const { vocabulary, hint, language, detect, maxTokens, signal } = reading;
  if (detect && hint.length > 0) {
    // A hint would pull detection towards its own language.
    const [row] = await decoder.feed({ kept: 0, tokens: [vocabulary.start], rows: [0] });
    return readWindow(decoder, { ...reading, language: likeliestLanguage(row, vocabulary), detect: false });
  }

  const context = hint.length > 0 ? [vocabulary.previous, ...hint] : [];
  const languageToken = vocabulary.languages.get(language);
  const task = languageToken === undefined ? [] : [languageToken, vocabulary.transcribe];
  const prefix = [...context, vocabulary.start, ...task, vocabulary.noTimestamps];
  const draft = reading.draft.filter((token) => token >= 0 && token < vocabulary.end).slice(0, maxTokens);
  const [opening, ...rows] = await decoder.feed({
    kept: 0,
    tokens: [...prefix, ...draft],
    rows: [context.length, prefix.length - 1, ...draft.map((_, index) => prefix.length + index)],
  });
  const detected = detect ? likeliestLanguage(opening, vocabulary) : language;
  if (detected !== language) return readWindow(decoder, { ...reading, language: detected, detect: false });

  const found = await search({ decoder, vocabulary, prefixLength: prefix.length, draft, rows, maxTokens, signal });
  const { logProbs, ended } = found;
  const tokens = withoutLoop(found.tokens);
  const probability = (logProb = Number.NEGATIVE_INFINITY): number => Math.exp(logProb);
  const confidence = {
    meanLogProb: logProbs.reduce((sum, logProb) => sum + logProb) / logProbs.length,
    noSpeechProb: probability(opening?.[vocabulary.noSpeech]),
    endProb: ended ? probability(logProbs.at(-1)) : 0,
    closingOdds: closingOdds(found, vocabulary),
  };
  return { text: vocabulary.text(tokens), language, tokens, confidence, ended };
}

function closingOdds({ tokens, lastRows }: Found, { marks, text }: Tokens): number {
  const afterLastWord = lastRows.at(/^\p{P}+$/u.test(text(tokens.slice(-1))) ? 0 : -1);
  const share = (some: number[]): number =>
    some.reduce((sum, token) => sum + Math.exp(afterLastWord?.[token] ?? 0), Number.EPSILON);
  return Math.log(share(marks.closing) / share(marks.open));
}

function likeliestLanguage(row: Float32Array | undefined, { languages }: Tokens): string {
  const score = ([code, token]: [string, number]): number => (row?.[token] ?? 0) + (code === 'en' ? ENGLISH_BONUS : 0);
  return [...languages].reduce((best, next) => (score(next) > score(best) ? next : best))[0];
}
