import { t } from '#ui/index.ts';

export const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** A name and a value on each line. The error never repeats a line, which may hold a key. */
export function pairsOf(text: string, separator: '=' | ':'): Record<string, string> {
  return Object.fromEntries(
    linesOf(text).map((line) => {
      const at = line.indexOf(separator);
      if (at < 1) throw new Error(t('Each line needs a name, then “{separator}”, then its value.', { separator }));
      return [line.slice(0, at).trim(), line.slice(at + 1).trim()];
    }),
  );
}
