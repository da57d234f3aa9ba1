import { normalisedWords } from '#language/words';

/** Every run of `length` words, or all of them if there are fewer. */
export function phrasesOf(words: string[], length: number): string[] {
  if (words.length <= length) return words.length > 0 ? [words.join(' ')] : [];
  return words.slice(length - 1).map((_word, start) => words.slice(start, start + length).join(' '));
}

/** Every run of up to `length` words, with where it starts and ends. */
export function* runsUpTo(words: string[], length: number): Generator<{ phrase: string; start: number; end: number }> {
  for (let start = 0; start < words.length; start++) {
    for (let end = start + 1; end <= Math.min(words.length, start + length); end++) {
      yield { phrase: words.slice(start, end).join(' '), start, end };
    }
  }
}

/** The strings and numbers in a JSON value. */
export function textsIn(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

export const wordsIn = (value: unknown): string[] => textsIn(value).flatMap(normalisedWords);

/** A test of whether any of these texts has a phrase, which is given as its words with a space between them. */
export function holderOf(texts: string[]): (phrase: string) => boolean {
  const all = texts.map((text) => ` ${normalisedWords(text).join(' ')} `).join('\n');
  return (phrase) => all.includes(` ${phrase} `);
}

/** A shorter word is in any text by chance, unless its script has a letter for a word. */
const isTelling = (word: string): boolean => word.length >= 4 || /^\p{Lo}/u.test(word);

/** Whether a value has a word of these texts that `known` lacks. */
export function takesFrom(texts: string[], value: unknown, known: string[]): boolean {
  const [had, read] = [new Set(wordsIn(known)), new Set(wordsIn(texts))];
  return wordsIn(value).some((word) => isTelling(word) && read.has(word) && !had.has(word));
}
