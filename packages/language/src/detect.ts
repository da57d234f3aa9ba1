import { COMMON_FOLDER, languageFile, languagesFrom } from './files.ts';
import { alphanumericRuns } from './words.ts';

export const SAMPLE_CHARACTERS = 500;
const MIN_WORDS = 2;
const MIN_SHARE = 0.25;

const vocabularies = new Map<string, Set<string>>();

export function frequentWords(language: string): Set<string> {
  const words =
    vocabularies.get(language) ?? new Set(languageFile(COMMON_FOLDER, language).formats?.frequent?.split(' '));
  vocabularies.set(language, words);
  return words;
}

/** The first of these that is one of Sayso's languages, or else the default one. */
export const usualLanguage = (...preferred: (string | undefined)[]): string => languagesFrom(...preferred)[0] as string;

/** Which of Sayso's languages a text is in, by its frequent words. Unless one clearly leads, it is `usual`. */
export function detectLanguage(text: string, usual: string): string {
  const words = alphanumericRuns(text.slice(0, SAMPLE_CHARACTERS));
  const [best, next] = languagesFrom(usual)
    .map((language) => ({ language, count: words.filter((word) => frequentWords(language).has(word)).length }))
    .sort((a, b) => b.count - a.count);
  const leads = best && best.count > (next?.count ?? 0);
  return leads && best.count >= Math.max(MIN_WORDS, words.length * MIN_SHARE) ? best.language : usual;
}
