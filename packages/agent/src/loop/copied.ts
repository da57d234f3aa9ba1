import { normalisedWords } from '#language/words';
import type { Example } from '#models/local/messages';

const textsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : typeof value === 'object' ? Object.values(value ?? {}).flatMap(textsIn) : [];

/**
 * A small model fills a gap in the request from its solved examples. This leaves out each value that stands in an example
 * and shares no word with `known`, so that the tool asks for it. Numbers stay, since the user may have said them in words.
 */
export function withoutCopied(input: unknown, examples: Example[], known: string): unknown {
  if (typeof input !== 'object' || input === null) return input;
  const shown = new Set(examples.flatMap(({ calls = [] }) => calls.flatMap((call) => textsIn(call.input))));
  const spaced = (text: string): string => ` ${normalisedWords(text).join(' ')} `;
  const isShown = (value: string): boolean =>
    shown.has(value) || examples.some(({ request }) => spaced(request).includes(spaced(value)));
  const heard = normalisedWords(known).join(' ');
  const isOwn = (value: unknown): boolean =>
    typeof value !== 'string' ||
    !isShown(value) ||
    normalisedWords(value).some((word) => /\d/.test(word) || heard.includes(word.replace(/s$/, '')));
  const own = Object.entries(input).filter(([, value]) => isOwn(value));
  return Object.fromEntries(own.map(([name, value]) => [name, Array.isArray(value) ? value.filter(isOwn) : value]));
}
