import type { Clause } from '../tts/clauses.ts';
import { spokenForm } from '../tts/spoken.ts';

/** For a clause whose sound is still being made. */
const CHARACTERS_PER_SECOND = 15;
/** A word takes as long as its spoken letters and this many more, and a pause after it takes more again. */
const WORD_CHARACTERS = 2;
const PAUSE_CHARACTERS = 3;
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]\p{P}*|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu;

/** A clause, and the seconds at which its sound begins and ends. */
export interface TimedClause extends Clause {
  from: number;
  to?: number;
}

export interface Transcript {
  text: string;
  language: string;
  clauses: TimedClause[];
}

/** How many characters of the text have been heard after `seconds`. A word counts once half of it has sounded. */
export function heardAt({ text, language, clauses }: Transcript, seconds: number): number {
  const clause = clauses.findLast(({ from }) => from < seconds);
  if (!clause) return 0;
  const { start, end, spoken, from, to = from + spoken.length / CHARACTERS_PER_SECOND } = clause;
  if (seconds >= to) return end;

  const words = [...text.slice(start, end).matchAll(WORD)].map(({ 0: word, index }) => {
    const letters = spokenForm(word, language).length;
    const pause = /[,;:.!?]$/.test(word) ? PAUSE_CHARACTERS : 0;
    return { end: start + index + word.length, letters, length: letters && letters + WORD_CHARACTERS + pause };
  });
  let left = (words.reduce((sum, { length }) => sum + length, 0) * (seconds - from)) / (to - from);
  let heard = start;
  for (const word of words) {
    if (left < word.letters / 2) break;
    if (word.letters > 0) heard = word.end;
    left -= word.length;
  }
  return heard;
}
