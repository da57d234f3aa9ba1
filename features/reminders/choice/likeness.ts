import { LRUCache } from 'lru-cache';
import { DEFAULT_LANGUAGE, languageFile } from '#language/files';
import { common, fold } from '#language/matcher/index';
import { FOLDER } from '../replies.ts';

/** The likeness of words that name a subject beyond doubt. */
export const SURE = 2;
const MIN_STEM_LETTERS = 3;

/** Compares words in one language, by the lists in its file. */
function comparing(language: string) {
  const formats = languageFile(FOLDER, language).formats ?? languageFile(FOLDER, DEFAULT_LANGUAGE).formats;
  const listed = (name: string): string[] => formats?.[name]?.split(' ') ?? [];
  const [articles, negations, endings] = [listed('articles'), listed('negations'), listed('endings')];
  // These may stand on either side of an object, and they turn a verb round: "turn on", "turn off".
  const opposites = listed('opposites').map((pair) => pair.split('/') as [string, string]);
  const mainWords = new LRUCache<string, boolean>({
    max: 10_000,
    memoMethod: (word) =>
      !opposites.flat().includes(word) && common.readAll('function_word', word, language).length === 0,
  });
  const isMain = (word: string): boolean => mainWords.memo(word);
  function stem(word: string): string {
    const ending = endings.find((one) => word.endsWith(one) && word.length - one.length >= MIN_STEM_LETTERS);
    return ending ? word.slice(0, -ending.length) : word;
  }
  return {
    isMain,
    stem,
    negations,
    opposites,
    wordsOf: (text: string): string[] =>
      fold(text)
        .split(' ')
        .filter((word) => word && !articles.includes(word)),
    mainStems: (words: string[]): string[] => words.filter(isMain).map(stem),
  };
}

type Comparing = ReturnType<typeof comparing>;
const byLanguage = new LRUCache<string, Comparing>({ max: 20, memoMethod: comparing });

/** Whether the words are a phrase of the subject: in its order, with nothing put in, left out or cut short. */
function isPhraseOf(said: string[], subject: string[], { isMain, stem, mainStems, negations }: Comparing): boolean {
  const wanted = mainStems(said);
  const places = subject.flatMap((word, index) => (isMain(word) ? [index] : []));
  if (!said.every((word) => isMain(word) || subject.includes(word))) return false;
  return places.some((_, first) => {
    const run = places.slice(first, first + wanted.length);
    if (run.map((index) => stem(subject[index] ?? '')).join(' ') !== wanted.join(' ')) return false;
    // One word is a topic, as in "the bank reminder". More words are a quotation.
    if (wanted.length === 1) return true;
    const end = (run.at(-1) ?? 0) + 1;
    const isNegated = subject.slice(0, end).some((word) => negations.includes(word) && !said.includes(word));
    return !isNegated && !places.includes(end);
  });
}

/** `SURE` if the words name the subject, and otherwise the share of their main words that it has. */
export function likeness(words: string, text: string, language: string): number {
  const rules = byLanguage.memo(language);
  const [said, subject] = [rules.wordsOf(words), rules.wordsOf(text)];
  if (said.length === 0 || said.join(' ') === subject.join(' ') || isPhraseOf(said, subject, rules)) return SURE;
  const [wanted, held] = [rules.mainStems(said), rules.mainStems(subject)];
  return wanted.filter((word) => held.includes(word)).length / Math.max(1, wanted.length);
}

/** Whether a sentence has, beside a word of the subject, the opposite of the subject's own particle. */
export function contradicts(sentence: string, text: string, language: string): boolean {
  const { wordsOf, mainStems, stem, opposites } = byLanguage.memo(language);
  const [said, subject] = [wordsOf(sentence), wordsOf(text)];
  const held = mainStems(subject);
  const isHeld = (word = ''): boolean => held.includes(stem(word));
  const beside = said.filter(
    (word, index) => isHeld(said[index - 1]) || (word.length > MIN_STEM_LETTERS && isHeld(said[index + 1])),
  );
  const isReversed = (own: string, other: string): boolean =>
    subject.includes(own) && !subject.includes(other) && beside.includes(other) && !beside.includes(own);
  return opposites.some(([one, other]) => isReversed(one, other) || isReversed(other, one));
}
