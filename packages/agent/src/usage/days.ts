import type { UsageRow } from '#protocol/usage';
import { DAY_MS } from '#runtime/durations';
import type { Tally } from './store.ts';

const formats = new Map<string, Intl.DateTimeFormat>();

/** As YYYY-MM-DD, which is how Swedish writes a date. */
export function dayIn(timeZone: string, at: Date): string {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('sv', { timeZone });
  formats.set(timeZone, format);
  return format.format(at);
}

/** The totals of today and the days before it, in order of day, model and task. */
export function byDay(
  tallies: Tally[],
  { days, timeZone, now }: { days: number; timeZone: string; now: Date },
): UsageRow[] {
  const first = dayIn('UTC', new Date(Date.parse(dayIn(timeZone, now)) - (days - 1) * DAY_MS));
  const rows = new Map<string, UsageRow>();
  for (const { quarter, ...tally } of tallies) {
    const day = dayIn(timeZone, quarter);
    if (day < first) continue;
    const key = JSON.stringify([day, tally.model, tally.task, tally.served]);
    const row = rows.get(key);
    if (!row) rows.set(key, { day, ...tally });
    else
      for (const field of ['calls', 'estimatedCalls', 'inputTokens', 'outputTokens'] as const)
        row[field] += tally[field];
  }
  return [...rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
}
