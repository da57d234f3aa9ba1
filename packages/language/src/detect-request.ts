import { eld } from 'eld/extrasmall';
import { detectLanguage, frequentWords, SAMPLE_CHARACTERS } from './detect.ts';
import { languages } from './files.ts';
import { alphanumericRuns } from './words.ts';

/** Fewer words may be just a name, such as "Los Angeles". */
const MIN_WORDS = 3;
/** By how much another language's score, from 0 to 1, must beat the usual one's. */
const MIN_LEAD = 0.25;

/** The language of a request. A short one has few frequent words, so its spelling counts too, unless those speak against it. */
export function languageOfRequest(text: string, usual: string): string {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const [byWords, words] = [detectLanguage(sample, usual), alphanumericRuns(sample)];
  if (byWords !== usual || words.length < MIN_WORDS) return byWords;
  const scores = eld.detect(sample).getScores();
  const score = (language: string): number => scores[language] ?? 0;
  const count = (language: string): number => words.filter((word) => frequentWords(language).has(word)).length;
  const [best = usual] = languages().toSorted((a, b) => score(b) - score(a));
  return score(best) - score(usual) > MIN_LEAD && count(best) >= count(usual) ? best : usual;
}
