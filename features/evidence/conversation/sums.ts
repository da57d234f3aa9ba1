import { formatOf } from '../documents/formats.ts';

const AMOUNT = /^\p{Sc}?\s?(-?(?:0|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,8})(?:\.\d{1,2})?)\s?\p{Sc}?$/u;
const MIN_ROWS = 2;

const centsOf = (cell: string): number => Math.round(100 * Number(AMOUNT.exec(cell)?.[1]?.replaceAll(',', '')));

/**
 * The total of each column of a whole table that holds only amounts, since a small model cannot add. It gives none where it
 * might be wrong: for quoted cells, ragged rows, or a table that has a row of totals itself.
 */
export function sumsOf({ path, text }: { path: string; text: string }): Record<string, number> | undefined {
  const format = formatOf(path);
  if ((format !== 'table' && format !== 'excel') || text.includes('"')) return undefined;
  const lines = text.trim().split(/\r?\n/);
  const mark = format === 'excel' ? '|' : ['\t', ';', ','].find((one) => lines[0]?.includes(one));
  const [names = [], ...rows] = lines.map((line) => line.split(mark ?? '\t').map((cell) => cell.trim()));
  if (rows.length < MIN_ROWS || rows.some(({ length }) => length > names.length)) return undefined;
  const sums = names.flatMap((name, column): [string, number][] => {
    const cents = rows.map((row) => centsOf(row[column] ?? ''));
    const total = cents.reduce((sum, one) => sum + one, 0);
    const hasTotal = cents.some((one) => one * 2 === total);
    return /\p{L}/u.test(name) && Number.isFinite(total) && !hasTotal ? [[name, total / 100]] : [];
  });
  return sums.length > 0 ? Object.fromEntries(sums) : undefined;
}
