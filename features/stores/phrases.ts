import { bareRequest, FUNCTION_WORDS, plainWords } from '#language/request';
import type { Field, StoreFunction } from './definition.ts';
import { compile, type Part } from './phrase-parts.ts';

const MAX_SLOT_WORDS = 5;
/** These may be part of a name. Any other function word suggests a second request, a condition or a time. */
const HARMLESS = ['a', 'an', 'the', 'my', 'our', 'of', 'new'];

const splitAtSpaces = (text: string): string[] => text.split(' ').filter(Boolean);

function slotValue(words: string[], field: Field | undefined): string | number | undefined {
  const said = words.join(' ');
  const plain = plainWords(said);
  if (field?.type === 'number' || field?.type === 'integer') return /^-?\d+(\.\d+)?$/.test(plain) ? +plain : undefined;
  if (field?.type !== 'string') return undefined;
  if (field.enum) return field.enum.find((choice) => plainWords(choice) === plain);
  const isName = splitAtSpaces(said.toLowerCase()).every(
    (word) => HARMLESS.includes(word) || !FUNCTION_WORDS.includes(word),
  );
  return isName && !/[,;?!]|\. /.test(said) ? said : undefined;
}

const compiled = new WeakMap<StoreFunction, Part[][]>();

/** Returns a way to find the input that a function's phrases make of this whole request. */
export function phraseReader(request: string): (described: StoreFunction) => Record<string, unknown> | undefined {
  const words = splitAtSpaces(bareRequest(request));
  const spans = new Map<string, string>();
  function plainSpan(from: number, to: number): string {
    const span = words.slice(from, to).join(' ').replace(/,$/, '');
    const plain = spans.get(span) ?? plainWords(span);
    spans.set(span, plain);
    return plain;
  }

  function match([part, ...rest]: Part[], from: number, input: Field): Record<string, unknown> | undefined {
    if (!part) return from === words.length ? {} : undefined;
    const longest = 'slot' in part ? MAX_SLOT_WORDS : splitAtSpaces(part.text).length + 2;
    for (let to = from + 1; to <= Math.min(words.length, from + longest); to++) {
      if ('text' in part && plainSpan(from, to) !== part.text) continue;
      const others = match(rest, to, input);
      if (!others) continue;
      if ('text' in part) return others;
      const value = slotValue(words.slice(from, to), input.properties?.[part.slot]);
      if (value !== undefined) return { [part.slot]: value, ...others };
    }
    return undefined;
  }

  return (described) => {
    const phrases = compiled.get(described) ?? described.phrases.map(compile);
    compiled.set(described, phrases);
    for (const parts of phrases) {
      const input = match(parts, 0, described.input);
      if (input) return input;
    }
    return undefined;
  };
}
