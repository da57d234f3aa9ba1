const SEARCHED_ROWS = 10;
const MAX_HEADER_CHARACTERS = 200;

const filledCells = (row: string): number => row.split(/[|;\t]|,(?!\d{3}\b| )/).filter((cell) => cell.trim()).length;

/** The row that names a table's columns. A title or a note may stand above it, with far fewer cells. */
export function headerOf(rows: string[]): string {
  const top = rows.slice(0, SEARCHED_ROWS).map((row) => row.slice(0, MAX_HEADER_CHARACTERS).trim());
  const most = Math.max(...top.map(filledCells));
  return top.find((row) => filledCells(row) * 2 > most && !/^sep=.$/.test(row)) ?? '';
}
