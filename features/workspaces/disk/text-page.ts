export interface Position {
  /** Both count from 1. */
  line: number;
  column: number;
}

export interface TextPage {
  text: string;
  lastLine: number;
  lines: number;
  /** Where the next page starts. Absent at the end of the file. */
  next?: Position;
}

const jsonBytes = (text: string): number => Buffer.byteLength(JSON.stringify(text)) - 2;

/** As many whole lines as fit in `bytes` of JSON, or else the start of one. Undefined if the file has no such place. */
export function pageOf(whole: string, { line, column, bytes }: Position & { bytes: number }): TextPage | undefined {
  const all = whole.split(/(?<=\n)/);
  const first = all[line - 1];
  if (first === undefined || column > Math.max(1, first.length)) return undefined;
  const lines = all.length;
  let [text, left] = ['', bytes];
  for (const character of first.slice(column - 1)) {
    left -= jsonBytes(character);
    if (left < 0 && text) return { text, lastLine: line, lines, next: { line, column: column + text.length } };
    text += character;
  }
  let lastLine = line;
  for (const following of all.slice(line)) {
    left -= jsonBytes(following);
    if (left < 0) return { text, lastLine, lines, next: { line: lastLine + 1, column: 1 } };
    text += following;
    lastLine++;
  }
  return { text, lastLine, lines };
}
