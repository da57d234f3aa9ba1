import { aside, type GlobalFlags, print } from '#terminal/index';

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
