import type { Context } from '../context/context.ts';
import type { Confidence } from '../stt/transcriber.ts';
import type { Decoder, Step } from './network.ts';
import { type Found, logProbsOf, search, sum } from './search.ts';
import type { Tokens } from './tokens.ts';

export interface Reading {
  vocabulary: Tokens;
  /** The language, or the likeliest one if it is to be detected. */
  language: string;
  /** Given if the language is to be detected. */
  leaning?: Context['leaning'];
  draft: readonly number[];
  maxTokens: number;
  signal?: AbortSignal;
}

export interface PlainText extends Found {
  language: string;
  confidence: Confidence;
}

/** The text of one encoded window. When the guess at the language is right, detecting it takes no pass of its own. */
export async function readWindow(decoder: Decoder, reading: Reading): Promise<PlainText> {
  const { vocabulary, language, leaning, maxTokens, signal } = reading;
  const languageToken = vocabulary.languages.get(language);
  const task = languageToken === undefined ? [] : [languageToken, vocabulary.transcribe];
  const prefix = [vocabulary.start, ...task, vocabulary.noTimestamps];
  const draft = reading.draft.filter((token) => token >= 0 && token < vocabulary.end).slice(0, maxTokens);
  const predicting = [0, prefix.length - 1, ...draft.map((_, index) => prefix.length + index)];
  const [steps = []] = await decoder.feed([{ tokens: [...prefix, ...draft], predicting }]);
  const opening = steps[0] as Step;
  const detected = leaning ? likeliestLanguage(opening, vocabulary, leaning) : language;
  if (detected !== language) return readWindow(decoder, { ...reading, language: detected, leaning: undefined });

  const found = await search({ decoder, vocabulary, fed: steps.slice(prefix.length - 1), maxTokens, signal });
  const logProbs = logProbsOf(found, vocabulary.end);
  const confidence = {
    meanLogProb: sum(logProbs) / logProbs.length,
    noSpeechProb: Math.exp(opening.next[vocabulary.noSpeech] as number),
    languageProb: languageToken === undefined ? undefined : Math.exp(opening.next[languageToken] as number),
    endProb: found.ended ? Math.exp(logProbs.at(-1) as number) : 0,
    closingOdds: closingOdds(found, vocabulary),
  };
  return { ...found, language, confidence };
}

function closingOdds({ tokens, steps }: Found, { marks, text }: Tokens): number {
  const afterLastWord = steps.slice(-2).at(/^\p{P}+$/u.test(text(tokens.slice(-1))) ? 0 : -1)?.next;
  const share = (some: number[]): number =>
    some.reduce((total, token) => total + Math.exp(afterLastWord?.[token] ?? 0), Number.EPSILON);
  return Math.log(share(marks.closing) / share(marks.open));
}

function likeliestLanguage({ next }: Step, { languages }: Tokens, leaning: Context['leaning']): string {
  const score = ([code, token]: [string, number]): number => (next[token] as number) + leaning(code);
  return [...languages].reduce((best, other) => (score(other) > score(best) ? other : best))[0];
}

/** Give a decoder with no prompt, which would pull detection towards its own language. */
export async function detectLanguage(
  decoder: Decoder,
  vocabulary: Tokens,
  leaning: Context['leaning'],
): Promise<string> {
  const [opening] = (await decoder.feed([{ tokens: [vocabulary.start] }])).flat();
  return likeliestLanguage(opening as Step, vocabulary, leaning);
}
