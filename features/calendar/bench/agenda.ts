import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { addDays, dayIn } from '#language/dates/calendar';
import { spanOfDays } from '#language/dates/zones';
import { DAY_MS } from '#runtime/durations';
import { icsOf } from '#test/radicale';
import { type BenchContext, median, percentile } from '../../../bench/figure.ts';
import { eventsIn } from '../copy/agenda.ts';
import { writtenValue } from '../ics/stamps.ts';
import { askPeer, differences, PEER, sourceOf, ZONE } from './compare.ts';

const [EVENTS, SERIES, DAYS] = [20_000, 500, 40];
const HOUR_MS = 3_600_000;
const ZONES = [
  `;TZID=${ZONE}`,
  ';TZID=America/New_York',
  ';TZID=W. Europe Standard Time',
  ';TZID=Australia/Sydney',
  '',
  ';VALUE=DATE',
];
/** The first three get exceptions, and the last three begin on a Monday that is the first of its month. */
const RULES = [
  'WEEKLY',
  'WEEKLY;INTERVAL=2',
  'DAILY',
  'WEEKLY;COUNT=150',
  'MONTHLY',
  'YEARLY',
  'WEEKLY;BYDAY=MO,TU,WE,TH,FR',
  'MONTHLY;BYDAY=1MO',
  'MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1',
];
const FIRST_MONDAY = Date.UTC(2024, 0, 1);

/** Events over four years. Series begin up to three years back, and some have cancelled and moved occurrences. */
function calendarAround(today: number): string {
  const shape = fc.record({
    day: fc.integer({ min: -1095, max: 365 }),
    hour: fc.integer({ min: 6, max: 21 }),
    zone: fc.constantFrom(...ZONES),
    weeks: fc.nat(50),
  });
  const events = fc
    .sample(fc.noBias(shape), { seed: 1, numRuns: EVENTS })
    .flatMap(({ day, hour, zone, weeks }, index) => {
      const isDate = zone.includes('DATE');
      const kind = index < SERIES ? index % RULES.length : -1;
      const start = (kind > 5 ? FIRST_MONDAY : today + day * DAY_MS) + hour * HOUR_MS;
      const line = (name: string, wall: number): string => `${name}${zone}:${writtenValue({ wall, isDate })}`;
      const at = (wall: number) => [
        `UID:${index}`,
        `SUMMARY:Event ${index}`,
        line('DTSTART', wall),
        line('DTEND', wall + (isDate ? DAY_MS : HOUR_MS)),
      ];
      if (kind < 0) return [at(start)];
      const series = [...at(start), `RRULE:FREQ=${RULES[kind]}`];
      if (kind > 2) return [series];
      const coming = start + 14 * DAY_MS * (Math.max(0, Math.ceil(-day / 14)) + (weeks % 20) + 1);
      const moved = coming + 14 * DAY_MS;
      return [
        [...series, line('EXDATE', coming)],
        [...at(moved + DAY_MS + HOUR_MS), line('RECURRENCE-ID', moved)],
      ];
    });
  return icsOf(...events);
}

function cpuMsOf<Result>(work: () => Result): { result: Result; ms: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

/** Each day is asked for once, nine days after the one before, so a year with both changes of the clocks is covered. */
export async function agenda(dir: string, context: BenchContext): Promise<void> {
  const { report, log } = context;
  const [today, path] = [dayIn(new Date(), ZONE), join(dir, 'large.ics')];
  writeFileSync(path, calendarAround(+today));
  const before = process.cpuUsage();
  const source = await sourceOf(path);
  report({ name: 'calendar-read', unit: 'CPU ms', ours: process.cpuUsage(before).user / 1000 });
  const spans = Array.from({ length: DAYS }, (_, step) => spanOfDays(addDays(today, step * 9), ZONE));
  const ours = spans.map((span) => cpuMsOf(() => eventsIn([source], span, ZONE)));
  const [theirs] = await askPeer([path], spans, context);
  if (!theirs) throw new Error(`${PEER} could not read the calendar.`);
  const [own, peer] = [ours, theirs].map((all) => all.map(({ ms }) => ms)) as [number[], number[]];
  report({ name: 'calendar-agenda', unit: 'CPU ms', ours: median(own), peer: median(peer), peerName: PEER });
  report({
    name: 'calendar-agenda-p95',
    unit: 'CPU ms',
    ours: percentile(own, 0.95),
    peer: percentile(peer, 0.95),
    peerName: PEER,
  });
  const differing = ours.flatMap(({ result }, at) => differences(result, theirs[at]?.times ?? []));
  for (const line of differing.slice(0, 10)) log(line);
  report({ name: 'calendar-occurrences', unit: 'occurrences', ours: ours.flatMap(({ result }) => result).length });
  report({ name: 'calendar-occurrences-differing', unit: 'occurrences', ours: differing.length });
}
