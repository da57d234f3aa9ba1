/** Frequent words of the larger Latin-script languages that are not English words too. */
const NOT_ENGLISH =
  /(?<![\p{L}'])(?:le|la|les|est|je|une|que|qui|el|los|del|una|mi|qué|der|das|ist|ich|und|wo|mein\p{L}*|het|een|mijn|il|che|mio|mia|meu|minha|não|är|jag|jest|się)(?![\p{L}'])/gu;

/** Removes the common short words of a text that is not English, since an English search would take them for rare ones. */
export function withoutForeignFillers(text: string): string {
  const count = (pattern: RegExp): number => text.toLowerCase().match(pattern)?.length ?? 0;
  if (count(NOT_ENGLISH) <= count(/\b(?:the|is|my|i|you|what|where|when|how|of|to|and|about)\b/g)) return text;
  return text
    .toLowerCase()
    .replace(NOT_ENGLISH, '')
    .replace(/(?<![\p{L}\p{N}])\p{sc=Latin}{1,2}(?![\p{L}\p{N}])/gu, '');
}
