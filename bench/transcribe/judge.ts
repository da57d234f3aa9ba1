import { inWords } from '#language/speech/index';
import type { Clip } from './clips.ts';

/** The words that were said: numbers and signs spelled out, with accents but without case or punctuation. */
const wordsOf = (text: string, language: string): string[] =>
  inWords(
    text
      .toLowerCase()
      .replace(/(?<=\d)-/g, ' ')
      .replace(/\d+/g, (digits) => inWords(digits, language)),
    language,
  )
    .toLowerCase()
    .match(/[\p{L}\p{M}]+/gu) ?? [];

/** Spaces do not count, since they cannot be heard. */
export const isWordForWord = ({ text = '', lang = 'en' }: Clip, heard: string): boolean =>
  wordsOf(text, lang).join('') === wordsOf(heard, lang).join('');

const orderWords = (text: string): string =>
  ` ${wordsOf(text, 'en')
    .join(' ')
    .replace(/\b(?:oz|ounces)\b/g, 'ounce')} `;

export const menuOf = (orders: Clip[]): string[] => [
  ...new Set(orders.flatMap(({ slots = {} }) => Object.values(slots).map((value) => value.trim()))),
];

/** Whether the entries of the menu in a text, taking the longest first, are the order's and no others. */
export function hasEverySlot(order: Clip, heard: string, menu: string[]): boolean {
  let rest = orderWords(heard);
  const found = menu
    .toSorted((a, b) => b.length - a.length)
    .filter((entry) => {
      const before = rest;
      rest = rest.replace(orderWords(entry), ' | ');
      return rest !== before;
    });
  return `${found.sort()}` === `${menuOf([order]).sort()}`;
}

/** The references write a home's names with capitals. */
export const namesOf = (commands: Clip[]): string[] => [
  ...new Set(commands.flatMap(({ text = '' }) => text.match(/\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)*/gu) ?? [])),
];

/** The names that a text has and its reference lacks. */
export function namesPutIn({ text = '' }: Clip, heard: string, names: string[]): string[] {
  const [said, written] = [text, heard].map((one) => ` ${wordsOf(one, 'en').join(' ')} `) as [string, string];
  return names.filter(
    (name) => written.includes(` ${name.toLowerCase()} `) && !said.includes(` ${name.toLowerCase()} `),
  );
}
