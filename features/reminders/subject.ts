import { FUNCTION_WORDS } from '#language/request';
import { tokensOf } from './which.ts';

const ARTICLES = new Set('a an the my our some'.split(' '));
/** These may stand on either side of an object, and they turn a verb round: "turn on", "turn off". */
const OPPOSITES = [
  ['on', 'off'],
  ['in', 'out'],
  ['up', 'down'],
] as const;
const PARTICLES = new Set<string>(OPPOSITES.flat());
const NEGATIONS = new Set("not no never don't dont".split(' '));

/** The likeness of words that name a subject beyond doubt. */
export const SURE = 2;

const isMain = (word: string): boolean => !FUNCTION_WORDS.includes(word) && !PARTICLES.has(word);
const stem = (word: string): string => word.replace(/'s$/, '').replace(/(?<=...)(?:s|ing)$/, '');
const bare = (words: string[]): string[] => words.filter((word) => !ARTICLES.has(word));
const mainStems = (words: string[]): string[] => words.filter(isMain).map(stem);

/** Whether the words are a phrase of the subject: in its order, with nothing put in, left out or cut short. */
function isPhraseOf(said: string[], subject: string[]): boolean {
  const wanted = mainStems(said);
  const places = subject.flatMap((word, index) => (isMain(word) ? [index] : []));
  if (!said.every((word) => isMain(word) || subject.includes(word))) return false;
  return places.some((_, first) => {
    const run = places.slice(first, first + wanted.length);
    if (run.map((index) => stem(subject[index] ?? '')).join(' ') !== wanted.join(' ')) return false;
    // One word is a topic, as in "the bank reminder". More words are a quotation.
    if (wanted.length === 1) return true;
    const end = (run.at(-1) ?? 0) + 1;
    const isNegated = subject.slice(0, end).some((word) => NEGATIONS.has(word) && !said.includes(word));
    return !isNegated && !places.includes(end);
  });
}

/** `SURE` if the words name the subject, and otherwise the share of their main words that it has. */
export function likeness(words: string[], text: string): number {
  const [said, subject] = [bare(words), bare(tokensOf(text))];
  if (said.length === 0 || said.join(' ') === subject.join(' ') || isPhraseOf(said, subject)) return SURE;
  const [wanted, held] = [mainStems(said), mainStems(subject)];
  return wanted.filter((word) => held.includes(word)).length / Math.max(1, wanted.length);
}

/** Whether a sentence follows a word of the subject with the opposite of the subject's own particle. */
export function contradicts(sentence: string, text: string): boolean {
  const [said, subject] = [bare(tokensOf(sentence)), bare(tokensOf(text))];
  const held = mainStems(subject);
  const following = said.filter((_, index) => held.includes(stem(said[index - 1] ?? '')));
  const isReversed = (own: string, other: string): boolean =>
    subject.includes(own) && !subject.includes(other) && following.includes(other) && !following.includes(own);
  return OPPOSITES.some(([one, other]) => isReversed(one, other) || isReversed(other, one));
}
