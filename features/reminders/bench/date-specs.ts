import { isoDay } from '#language/dates/calendar';
import { type Clock, halvesOf } from '#language/dates/clock';
import { type DayName, dayOf } from '#language/dates/day-name';
import { dates } from '#language/dates/grammar';
import { timeOf } from '#language/schedule/times';
import type { BenchContext } from '../../../bench/figure.ts';
import { readSpecs } from '../../../bench/sentences/recognizers.ts';
import { isUnread } from '../../../bench/sentences/rows.ts';
import { type Judged, tally } from '../../../bench/sentences/tally.ts';

interface Found {
  TypeName?: string;
  Resolution?: { values?: { value?: string }[] };
}

/** What a slot may mean by a whole span. There is nothing if it has no single reading. */
const SLOTS: Record<string, (text: string, language: string, today: Date) => Promise<string[]>> = {
  async date(text, language, today) {
    const [name, another] = dates.readAll<DayName>('day', text, language);
    const day = name && !another ? await dayOf(name, { today, timeZone: 'UTC' }) : undefined;
    return day ? [isoDay(day)] : [];
  },
  async time(text, language) {
    const [clock, another] = dates.readAll<Clock>('any_clock', text, language);
    return clock && !another
      ? halvesOf(clock).map(({ hour, minute }) => `${timeOf({ hour: hour % 24, minute })}:00`)
      : [];
  },
};

/** The dates and times that Recognizers-Text's specs mark. A slot is right if it gives one of the spec's values. */
export async function dateSpecs(context: BenchContext): Promise<void> {
  const all = readSpecs<Found>(context, 'DateTime', 'DateTimeModel');
  for (const [type, read] of Object.entries(SLOTS)) {
    const judged: Judged[] = [];
    for (const [language, specs] of all) {
      for (const { Context, Results = [], NotSupported } of specs) {
        // The library's own reference implementation fails these, and many have a wrong reference date.
        if (NotSupported?.includes('dotnet')) continue;
        const today = new Date(Context?.ReferenceDateTime?.slice(0, 10) ?? '2016-11-07');
        for (const { Text: text, Resolution } of Results.filter(({ TypeName }) => TypeName === `datetimeV2.${type}`)) {
          const wanted = (Resolution?.values ?? []).map(({ value }) => value);
          const got = await read(text, language, today);
          const verdict = got.length === 0 ? 'deferred' : got.some((one) => wanted.includes(one)) ? 'right' : 'wrong';
          judged.push({
            text,
            unread: isUnread(text),
            verdict,
            note: `(${language}, ${isoDay(today)}) ${got}, wanted ${wanted}`,
          });
        }
      }
    }
    tally(`recognizers-${type}s`, judged, context);
  }
}
