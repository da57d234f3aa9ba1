const COMMON = new Set(
  `a about an and any are as at be by can could did do does for from has have how i if in is it me my of on or our
  say says said tell that the their there this to us was we what when where which who why will with you your
  according anything find look many mention much often please search should`.split(/\s+/),
);
const STEM_LETTERS = 6;

/** The telling words of a text, cut to rough stems. Identifiers count as their parts. */
export function stemsOf(text: string): Set<string> {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase();
  const words = spaced.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = (word: string): string => word.replace(/(?<=...)(ing|ed|ies|es|[esy])$/, '').slice(0, STEM_LETTERS);
  return new Set(words.filter((word) => !COMMON.has(word)).map(stem));
}

export const countShared = (wanted: Set<string>, text: string): number =>
  [...stemsOf(text)].filter((stem) => wanted.has(stem)).length;
