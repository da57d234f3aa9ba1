import { parseDate, parseTime } from 'numfmt';
import { cellFormats } from './cell-formats.ts';
import { type Extract, joinParts, type Unreadable } from './document.ts';
import { type OfficeFile, openOffice, type Visitor } from './office.ts';
import { headerOf } from './table.ts';

/** Of a workbook's rows times the columns that it uses, empty cells included. */
const MAX_CELLS = 8_000_000;

/** The cells that hold something, by the number of their column. */
type Row = Map<number, string>;

interface Book {
  strings: string[];
  shown: ReturnType<typeof cellFormats>;
}

const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** Joins the runs of each string, without their phonetic guides. */
function stringReader(onString: (text: string) => void): Required<Visitor> {
  let [runs, isPhonetic] = ['', false];
  return {
    open(tag) {
      if (tag === 'rPh') isPhonetic = true;
    },
    close(tag, text) {
      if (tag === 'rPh') isPhonetic = false;
      if (tag === 't' && !isPhonetic) runs += text;
      if (tag !== 'si' && tag !== 'is') return;
      onString(unescaped(runs));
      runs = '';
    },
  };
}

function cellText(value: string, { t: type, s: style }: Record<string, string | undefined>, book: Book): string {
  if (type === 's') return book.strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type === 'str' || type === 'e') return unescaped(value);
  const number = type === 'd' ? (parseDate(value.replace('T', ' ')) ?? parseTime(value))?.value : Number(value);
  return Number.isFinite(number) ? book.shown(number as number, Number(style ?? 0)) : value;
}

const columnOf = (reference: string): number =>
  [...reference.slice(0, 3).replace(/\d/g, '')].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

function rowsOf(file: OfficeFile, sheet: string, book: Book): Row[] {
  const rows: Row[] = [];
  let [row, column, cell]: [Row, number, Record<string, string | undefined>] = [new Map(), 0, {}];
  const put = (text: string): void => void (text.trim() ? row.set(column, text.trim()) : row.delete(column));
  const inline = stringReader(put);
  file.visit(sheet, {
    open(tag, attributes) {
      inline.open(tag, attributes);
      if (tag === 'c') [cell, column] = [attributes, attributes.r ? columnOf(attributes.r) : column + 1];
    },
    close(tag, text) {
      inline.close(tag, text);
      // A formula stands until its result follows. A file that no spreadsheet has opened may have none.
      if (tag === 'f' && text && cell.t !== 'str') put(`=${text}`);
      if (tag === 'v' && text) put(cellText(text, cell, book));
      if (tag !== 'row') return;
      if (row.size > 0) rows.push(row);
      [row, column] = [new Map(), 0];
    },
  });
  return rows;
}

function linesOf(rows: Row[], columns: number[]): string[] {
  return rows.map((row) => {
    const cells = columns.map((column) => row.get(column) ?? '');
    return cells.slice(0, cells.findLastIndex(Boolean) + 1).join(' | ');
  });
}

/** A line for each row that holds something, as the sheet shows it, and then the sheet's comments and text boxes. */
export function extractExcel(bytes: Uint8Array): Extract | Unreadable {
  const file = openOffice(bytes);
  const workbook = file.main('xl/workbook.xml');
  const related = file.related(workbook);
  const pathOf = (wanted: string): string | undefined => related.find(({ kind }) => kind === wanted)?.path;
  const paths = new Map(related.map(({ id, path }) => [id, path]));

  const sheets = new Map<string, string>();
  let from1904 = false;
  file.visit(workbook, {
    open(tag, { name = '', relation = '', date1904 }) {
      if (tag === 'sheet') sheets.set(paths.get(relation) ?? '', name);
      if (date1904) from1904 = date1904 === '1' || date1904 === 'true';
    },
  });
  if (sheets.size === 0) return { cause: 'damaged' };
  const book: Book = { strings: [], shown: cellFormats(file, { styles: pathOf('styles'), from1904 }) };
  const strings = pathOf('sharedStrings');
  if (strings)
    file.visit(
      strings,
      stringReader((text) => book.strings.push(text)),
    );

  const parts: Parameters<typeof joinParts>[0] = [];
  let cells = 0;
  for (const [path, name] of sheets) {
    const rows = rowsOf(file, path, book);
    const columns = [...new Set(rows.flatMap((row) => [...row.keys()]))].sort((a, b) => a - b);
    cells += rows.length * columns.length;
    if (cells > MAX_CELLS) return { cause: 'oversized' };
    const lines = linesOf(rows, columns);
    const beside = file.attached(path, ['comments', 'drawing']);
    parts.push({ anchor: `sheet ${name}`, title: `${name} > ${headerOf(lines)}`, lines: lines.concat(beside) });
  }
  return joinParts(parts);
}
