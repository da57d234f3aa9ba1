import { addDays, dayIn, isoDayIn } from '#language/dates/calendar';
import type { UsageRow } from '#protocol/index';
import type { Tally } from './store.ts';

/** The totals of today and the days before it, in order of day, model and task. */
export function byDay(
  tallies: Tally[],
  { days, timeZone, now }: { days: number; timeZone: string; now: Date },
): UsageRow[] {
  const first = isoDayIn(addDays(dayIn(now, timeZone), 1 - days), 'UTC');
  const rows = new Map<string, UsageRow>();
  for (const { quarter, ...tally } of tallies) {
    const day = isoDayIn(quarter, timeZone);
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
