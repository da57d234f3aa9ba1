import type { Section } from './document.ts';

/** The lines of one passage. */
export interface Span extends Omit<Section, 'line'> {
  startLine: number;
  endLine: number;
}

const MAX_SPAN_CHARACTERS = 1600;

/**
 * Covers every line that is not blank, once. A long section is cut, at a blank line where one is near. A heading with
 * nothing under it but the next heading joins that one.
 */
export function cutSpans(lines: string[], sections: Section[]): Span[] {
  const spans: Span[] = [];
  const all: Section[] = [{ line: 1, title: '', anchor: null }, ...sections];
  const isBlank = (line: number): boolean => !/\S/.test(lines[line - 1] as string);

  let bareHeading: number | undefined;
  for (const [index, { line, title, anchor, defines }] of all.entries()) {
    const last = Math.min(lines.length, (all[index + 1]?.line ?? Number.POSITIVE_INFINITY) - 1);
    const firstSpan = spans.length;
    const from = bareHeading ?? line;
    const isBare =
      all[index + 1]?.title.startsWith(`${title} > `) &&
      lines.slice(line, last).every((text) => !/[\p{L}\p{N}]/u.test(text));
    bareHeading = isBare ? from : undefined;
    for (let startLine = from; !isBare && startLine <= last; startLine++) {
      if (isBlank(startLine)) continue;
      let [endLine, size, gap] = [startLine, (lines[startLine - 1] as string).length, 0];
      for (; endLine < last; endLine++) {
        size += (lines[endLine] as string).length + 1;
        if (size > MAX_SPAN_CHARACTERS) break;
        if (size > MAX_SPAN_CHARACTERS / 3 && isBlank(endLine + 1)) gap = endLine;
      }
      if (endLine < last && gap > 0) endLine = gap;
      while (isBlank(endLine)) endLine--;
      spans.push({ startLine, endLine, title, anchor, defines: spans.length === firstSpan ? defines : undefined });
      startLine = endLine;
    }
  }
  return spans;
}
