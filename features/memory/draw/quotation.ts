import { keyWords, NEGATION, plain, sentencesOf } from '../words.ts';

const QUOTED = /"[^"]*"|“[^”]*”|„[^“”]*[“”]|«[^»]*»|```[^`]*```|^\s*>.*/gm;
/** In `my dog is called "Rex"` the quotation is a part of what the user says. A longer one is somebody else's statement. */
const MAX_QUOTED_NAME_WORDS = 3;
const MARKS_AT_ENDS = /^[^\p{L}\p{N}]+|(?<![^\p{L}\p{N}])[^\p{L}\p{N}]+$/gu;
/** What follows a word as punctuation of the sentence, and is no part of a value. */
const AFTER_A_WORD = /(?:[,;:]|(?<!\.)\.)$/;
/** These end a value, as in AB-, C#, A* and 5%, and never a sentence. */
const SIGN_OF_VALUE = /[-−–+'′#*%°\p{Sc}]$|'\d+"$/u;

export const withoutQuotations = (message: string): string =>
  message.replace(QUOTED, (quoted) => (quoted.trim().split(/\s+/).length <= MAX_QUOTED_NAME_WORDS ? quoted : ' '));

/** The sentence of a message that has most of a fact's key words, or the last of several that have as many. */
export function sentenceStating(fact: string, message: string): string {
  const words = keyWords(fact);
  const shared = (sentence: string): number => keyWords(sentence).filter((word) => words.includes(word)).length;
  return sentencesOf(message)
    .reduce((best, sentence) => (shared(sentence) >= shared(best) ? sentence : best))
    .trim();
}

/**
 * Whether a model's wording of a fact says only what the user said. It takes a key word from their own part of the message,
 * uses none that is not in the message or in what came `before`, and does not drop a negation from amid its words.
 */
export function isQuoted({ fact, message, before = '' }: { fact: string; message: string; before?: string }): boolean {
  const [words, earlier] = [keyWords(fact), keyWords(before)];
  const own = withoutQuotations(message);
  const allowed = [...keyWords(plain(message).includes(plain(fact)) ? own : message), ...earlier];
  const isNews = keyWords(own).some((word) => words.includes(word) && !earlier.includes(word));
  // "No, it's Anna" and "Porto, not Faro" deny something else.
  const isDenied = (clause: string): boolean => {
    const said = keyWords(clause);
    return said.includes(NEGATION) && words.includes(said[said.indexOf(NEGATION) + 1] ?? '');
  };
  const dropsNegation = !words.includes(NEGATION) && sentenceStating(fact, own).split(/[,;]/).some(isDenied);
  return isNews && !dropsNegation && words.every((word) => allowed.includes(word));
}

/** The looser test for a fact that the user asked to have saved: all its names are theirs, and `share` of its key words. */
export function isInOwnWords({ fact, said, share }: { fact: string; said: string; share: number }): boolean {
  // The letters and the digits of a code such as BA2490 each count as a name.
  const own = new Set([...keyWords(said), ...keyWords(said.replace(/\d+/g, ' $& '))]);
  const words = keyWords(fact);
  const names = keyWords(fact.match(/(?<=\s)\p{Lu}\p{L}+(?![\p{L}\p{N}])|\d{3,}/gu)?.join(' ') ?? '');
  // A model may write 4471 for "four four seven one".
  const isOwn = (name: string): boolean => own.has(name) || (/^\d+$/.test(name) && !/\d/.test(said));
  return names.every(isOwn) && words.filter(isOwn).length >= share * words.length;
}

/**
 * A model's wording of a fact, with each word spelled as the user gave it. The last word gets back the marks that stood
 * around it if `isSecret`, since "blue!" may be the password, and always the sign of "O-".
 */
export function asGiven(fact: string, said: string, isSecret: boolean): string {
  const bare = (word: string): string => word.replace(MARKS_AT_ENDS, '');
  const given = said.split(/\s+/).map((word) => word.replace(AFTER_A_WORD, ''));
  const spellings = new Set(given.map(bare));
  const byLetters = new Map(given.map((word) => [bare(word).toLowerCase(), word]));
  return fact.replace(/\S+/g, (word, offset: number) => {
    const typed = byLetters.get(bare(word).toLowerCase());
    if (!typed || !bare(word) || offset === 0 || /^I\b/.test(word)) return word;
    const isLast = offset + word.length === fact.length;
    if (isLast && (isSecret || SIGN_OF_VALUE.test(typed)) && !given.includes(word)) return typed;
    return spellings.has(bare(word)) ? word : word.replace(bare(word), () => bare(typed));
  });
}
