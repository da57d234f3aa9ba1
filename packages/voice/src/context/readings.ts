import { MARKS } from '#language/matcher/outline';
import type { NamePart } from './names.ts';
import type { Beginning } from './sentences.ts';

/** One way to take the letters so far as the words of a sentence, known names and other words. */
export interface Reading {
  sentence: Beginning;
  /** What the letters of the current word belong to. Nothing, between two words. */
  within?: 'sentence' | 'other' | NamePart;
  /** How many letters were in other words. */
  others: number;
  /** What its whole names have gained. */
  gained: number;
  /** Whether it has a word of the sentence's own. A text that only opens with free text is no evidence of one. */
  isAnchored: boolean;
}

/** Any words at all, for a search that looks only for names. */
export const ANY_WORDS: Beginning = {
  isWhole: true,
  after: (letter) => (letter === MARKS.name || letter === MARKS.word || letter === MARKS.gap ? ANY_WORDS : undefined),
};

export const firstReading = (sentence: Beginning): Reading => ({
  sentence,
  others: 0,
  gained: 0,
  isAnchored: sentence === ANY_WORDS,
});

/** Adds to `into` the ways in which a reading goes on with a letter. Other words take it only if `isFree`. */
export function goOn(reading: Reading, letter: string, names: NamePart, isFree: boolean, into: Reading[]): void {
  const { sentence, within, others, gained, isAnchored } = reading;
  if (typeof within === 'object') {
    const part = within.next.get(letter);
    if (part) into.push({ ...reading, within: part });
    const after = letter === ' ' && within.name ? sentence.after(' ') : undefined;
    if (after) into.push({ sentence: after, others, gained: gained + within.gain, isAnchored });
  } else if (letter === ' ') {
    const after = sentence.after(' ');
    if (after) into.push({ sentence: after, others, gained, isAnchored });
  } else if (within === 'other') {
    if (isFree) into.push({ ...reading, others: others + 1 });
  } else {
    const after = sentence.after(letter);
    if (after) into.push({ sentence: after, within: 'sentence', others, gained, isAnchored: true });
    if (within) return;
    const part = names.next.get(letter);
    const named = part && sentence.after(MARKS.name);
    if (named) into.push({ ...reading, sentence: named, within: part });
    const worded = isFree && isAnchored && sentence.after(MARKS.word);
    if (worded) into.push({ ...reading, sentence: worded, within: 'other', others: others + 1 });
  }
}
