import { format, getFormatFromId, getFormatInfo } from 'numfmt';
import type { OfficeFile } from './office.ts';

/** The days between the start of Excel's calendar and that of its older one for the Mac. */
const DAYS_TO_1904 = 1462;
/** These take the date order or the currency of whoever opens the file, so they are read in a way that assumes neither. */
const OF_THE_READER: Record<string, string> = {
  'm/d/yyyy': 'yyyy-mm-dd',
  'm/d/yyyy h:mm': 'yyyy-mm-dd h:mm',
};

function builtIn(id: number): string {
  const pattern = getFormatFromId(id);
  return OF_THE_READER[pattern] ?? pattern.replaceAll('$', '');
}

function patternsOf(file: OfficeFile, styles: string): string[] {
  const custom = new Map<number, string>();
  const ids: number[] = [];
  let inCellStyles = false;
  file.visit(styles, {
    open(tag, { numFmtId = '0', formatCode = 'General' }) {
      // Conditional formats come later, and may use the same ids.
      if (tag === 'numFmt' && ids.length === 0) custom.set(Number(numFmtId), formatCode);
      if (tag === 'cellXfs') inCellStyles = true;
      if (tag === 'xf' && inCellStyles) ids.push(Number(numFmtId));
    },
    close(tag) {
      if (tag === 'cellXfs') inCellStyles = false;
    },
  });
  return ids.map((id) => custom.get(id) ?? builtIn(id));
}

/** Excel keeps fifteen digits, which hides binary rounding. */
const inFull = (value: number): string => String(Number(value.toPrecision(15)));

/** Gives the text that a sheet shows for a number in a cell of some style. */
export function cellFormats(
  file: OfficeFile,
  { styles, from1904 }: { styles?: string; from1904: boolean },
): (value: number, style: number) => string {
  const patterns = styles ? patternsOf(file, styles) : [];
  return (value, style) => {
    const pattern = patterns[style] ?? 'General';
    const { type } = getFormatInfo(pattern);
    if (/^(general|@)$/i.test(pattern) || type === 'error') return inFull(value);
    const isDay = type === 'date' || type === 'datetime';
    return format(pattern, isDay && from1904 ? value + DAYS_TO_1904 : value, { throws: false, invalid: inFull(value) });
  };
}
