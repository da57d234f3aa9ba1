import { Temporal } from 'temporal-polyfill';
import { dayOfMonth, parseDay } from './day.ts';

/** The day that all of the words name, looking ahead from `today`. What `parseDay` cannot read is left to chrono. */
export async function comingDay(words: string, today: Temporal.PlainDate): Promise<Temporal.PlainDate | undefined> {
  const date = dayOfMonth(words);
  if (date) {
    const months = [0, 1, 2].map((count) => today.add({ months: count }).with({ day: date }));
    return months.find((day) => day.day === date && Temporal.PlainDate.compare(day, today) >= 0) ?? today;
  }
  const known = parseDay(words, { today: new Date(today.toString()) });
  if (known) return Temporal.PlainDate.from(known.toISOString().slice(0, 10));

  // Chrono works in the host's time zone. Only a date is wanted from it, so it is given noon of the user's date.
  const { casual } = await import('chrono-node/en');
  const [found] = casual.parse(words, new Date(today.year, today.month - 1, today.day, 12), { forwardDate: true });
  const isWhole = found && !found.end && /^(?:on|the|\s)*$/.test(words.replace(found.text, ''));
  if (!isWhole || found.start.isCertain('hour')) return undefined;
  const [year = 1, month = 1, day = 1] = (['year', 'month', 'day'] as const).map(
    (field) => found.start.get(field) ?? 1,
  );
  return Temporal.PlainDate.from({ year, month, day });
}
