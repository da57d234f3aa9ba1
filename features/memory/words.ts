import { stemmer } from 'stemmer';

const STOP_WORDS = new Set(
  `i me my mine myself we us our ours you your yours he him his she her it its they them their user a an the this that
  these those is are am was were be been have has had do does did will would to of in on at for with by from as and or
  but so also just really very please actually called named`.split(/\s+/),
);
const UNSPACED = '\\p{sc=Han}\\p{sc=Kana}\\p{sc=Hira}\\p{sc=Thai}';
/** A word; or each pair of letters, in a script without spaces. */
const WORD = new RegExp(`(?=([${UNSPACED}]{2}))|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`, 'gu');
/** The mark of erased words stands for whole sentences, so one starts after it too. */
const SENTENCE_START =
  /(?<=(?<!\b(?:[Dd]r|[Mm]rs?|[Mm]s|[Ss]t|[A-Z]))[.!?]\s)|(?<=[。！？\n])|(?<=\[forgotten\] )|(?<=\[forgotten\])(?=\S)/u;

export const NEGATION = 'not';
/** A sentence with fewer key words, such as "Okay.", is too common to look for elsewhere or to keep out. */
export const MIN_TELLING_WORDS = 3;

/** The same for two wordings that differ only in spacing and apostrophes. */
const evened = (text: string): string =>
  text
    .normalize('NFKC')
    .replaceAll('’', "'")
    .replace(/\bi'm\b/gi, 'i am')
    .replace(/\s+/g, ' ');

/** The same for two wordings that differ only in case, spacing and apostrophes. */
export const plain = (text: string): string => evened(text).toLowerCase();

/** Whether they also agree in case, apart from that of the first word and of "I". */
export function areSpelledAlike(one: string, other: string): boolean {
  const spelled = (text: string): string => evened(text).replace(/^\S+|\bI\b/g, (word) => word.toLowerCase());
  return spelled(one) === spelled(other);
}

/** The stems of the words that carry a text's meaning, each once, in order. */
export function keyWords(text: string): string[] {
  const spelled = plain(text)
    .replace(/\b(?:\w+n't|cannot|never|no)\b/g, NEGATION)
    .replace(/'(?:s|re|ve|ll|d)\b/g, '');
  const words = Array.from(spelled.matchAll(WORD), ([word, pair]) => pair ?? word);
  return [...new Set(words.filter((word) => !STOP_WORDS.has(word)).map((word) => stemmer(word)))];
}

/** The pieces join up to the text again. */
export const sentencesOf = (text: string): string[] => text.split(SENTENCE_START);

/** Takes off one full stop. Any other mark may belong to a value, as in the password "blue!". */
export const withoutFullStop = (text: string): string =>
  text
    .trim()
    .replace(/(?<![.。])[.。]$/, '')
    .trimEnd();
