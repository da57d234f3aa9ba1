import { type UsageRow, usageMethods } from '#protocol/usage';
import { aside, type GlobalFlags, invalidFlag, print, withClient, write } from '#terminal/index';

const HEADINGS = ['day', 'model', 'task', 'calls', 'input', 'output'];
const TEXT_COLUMNS = 3;

const number = (value: number): string => value.toLocaleString('en');

function counts(rows: UsageRow[]): string[] {
  const sum = (field: 'calls' | 'inputTokens' | 'outputTokens'): string =>
    number(rows.reduce((total, row) => total + row[field], 0));
  const mark = rows.some(({ estimatedCalls }) => estimatedCalls > 0) ? '~' : '';
  return [sum('calls'), mark + sum('inputTokens'), mark + sum('outputTokens')];
}

function table(rows: UsageRow[]): string {
  const body = rows.map((row) => [row.day, row.model, row.task ?? '-', ...counts([row])]);
  const lines = [HEADINGS, ...body, ['total', '', '', ...counts(rows)]];
  const widths = HEADINGS.map((_, column) =>
    lines.reduce((most, line) => Math.max(most, line[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string =>
    cell[column < TEXT_COLUMNS ? 'padEnd' : 'padStart'](widths[column] ?? 0);
  return lines.map((line) => `${line.map(pad).join('  ')}\n`).join('');
}

export async function usage(flags: GlobalFlags & { days?: string }): Promise<void> {
  const params = usageMethods['usage.list'].params.safeParse({ days: flags.days && Number(flags.days) }).data;
  if (!params) throw invalidFlag('days', flags.days, 'a whole number from 1 to 3660');
  await withClient(flags, async (client) => {
    const { rows, servedToday, dailyTokens } = await client.call('usage.list', params);
    if (flags.json) for (const row of rows) print(flags, row, '');
    else if (rows.length > 0) write(table(rows));
    else aside('No language model has been called in that time.');
    if (dailyTokens !== null)
      aside(`Served today: ${number(servedToday)} of the cap of ${number(dailyTokens)} tokens.`);
  });
}
