import { common } from '#language/matcher/index';
import { normalisedWords } from '#language/words';

interface Rewriting {
  number(value: number): string;
  rest(text: string): string;
}

/** Rewrites the whole numbers in a text, in words or in digits, and what lies between them. */
export function rewriteNumbers(text: string, { number, rest }: Rewriting, language?: string): string {
  let [rewritten, from] = ['', 0];
  const numbers = common.find<number>('whole', text, language).sort((a, b) => a.start - b.start || b.end - a.end);
  for (const { start, end, value } of numbers) {
    if (start < from || !Number.isSafeInteger(value)) continue;
    rewritten += `${rest(text.slice(from, start))} ${number(value)} `;
    from = end;
  }
  return rewritten + rest(text.slice(from));
}

/** A name's words, the same whether it was typed or heard: in lower case, with no punctuation, and numbers as digits. */
export const comparableWords = (name: string): string[] =>
  normalisedWords(rewriteNumbers(name, { number: String, rest: (text) => text }));
