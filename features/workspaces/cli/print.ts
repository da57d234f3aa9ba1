import { aside, type GlobalFlags, print, write } from '#terminal/index';
import type { FileDiff } from '../protocol.ts';
import { diffLines } from '../wording.ts';

/** One line for each record, in columns. */
export function printTable<Row extends object>(
  flags: GlobalFlags,
  { rows, cells, ifNone }: { rows: Row[]; cells(row: Row): string[]; ifNone: string },
): void {
  if (rows.length === 0 && !flags.json) aside(ifNone);
  const table = rows.map(cells);
  const widths = table[0]?.map((_cell, column) =>
    table.reduce((most, line) => Math.max(most, line[column]?.length ?? 0), 0),
  );
  for (const [index, row] of rows.entries()) {
    const line = table[index]?.map((cell, column) => cell.padEnd(widths?.[column] ?? 0)) ?? [];
    print(flags, row, line.join('  ').trimEnd());
  }
}

const COLOURS: Record<string, number> = { '+': 32, '-': 31, '@': 36 };

/** A unified diff, coloured on a terminal. */
export function printDiff(diff: FileDiff[]): void {
  const coloured = process.stdout.isTTY && process.stdout.hasColors();
  for (const file of diff) {
    write('\n');
    for (const line of diffLines(file)) {
      const colour = coloured && COLOURS[line.charAt(0)];
      if (colour) process.stdout.write(`\x1b[${colour}m`);
      write(`${line}\n`);
      if (colour) process.stdout.write('\x1b[39m');
    }
  }
}
