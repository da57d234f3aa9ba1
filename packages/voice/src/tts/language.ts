import { eld } from 'eld/extrasmall';
import { detectLanguage } from '#language/detect';
import { languages } from '#language/files';
import { baseLanguage } from './speech.ts';

const SAMPLE_CHARS = 500;
const MIN_LETTERS = 12;
/** Fewer letters are enough in a script other than Latin, since the script narrows down the language. */
const MIN_NON_LATIN_LETTERS = 4;
/** By how much another language's score, from 0 to 1, must beat the fallback's. */
const MIN_LEAD = 0.15;

/** The ISO 639-1 code of typed text, or `fallback` unless the text is clearly in another language. */
export function languageOf(text: string, fallback: string): string {
  const sample = text.slice(0, SAMPLE_CHARS);
  const count = (letters: RegExp): number => sample.match(letters)?.length ?? 0;
  const isLongEnough =
    (count(/\p{L}/gu) >= MIN_LETTERS && count(/\p{L}+/gu) >= 3) ||
    count(/(?!\p{sc=Latin})\p{L}/gu) >= MIN_NON_LATIN_LETTERS;
  // Frequent words tell Sayso's own languages apart in less, such as "Es ist 14:05".
  if (!isLongEnough) return languages().includes(fallback) ? detectLanguage(sample, fallback) : fallback;
  const guess = eld.detect(sample);
  const scores = guess.getScores();
  const lead = (scores[guess.language] ?? 0) - (scores[baseLanguage(fallback)] ?? 0);
  return guess.isReliable() && lead > MIN_LEAD ? guess.language : fallback;
}
