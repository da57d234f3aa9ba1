import readWorkbook from 'read-excel-file/node';
import { type Extract, joinParts } from './document.ts';

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace(/(T00:00:00)?\.\d+Z$/, '');
  // Excel shows fifteen digits, which hides binary rounding.
  return String(typeof cell === 'number' ? Number(cell.toPrecision(15)) : (cell ?? ''));
}

/** A line for each row that holds something. The first is the title of every passage, since it names the columns. */
export async function extractExcel(bytes: Uint8Array): Promise<Extract> {
  const sheets = await readWorkbook(Buffer.from(bytes));
  return joinParts(
    sheets.map(({ sheet, data }) => {
      const rows = data.map((row) => row.slice(0, row.findLastIndex((cell) => cell !== null) + 1));
      const lines = rows.filter((row) => row.length > 0).map((row) => row.map(cellText).join(' | '));
      return { anchor: `sheet ${sheet}`, title: `${sheet} > ${lines[0]?.slice(0, 200) ?? ''}`, lines };
    }),
  );
}
