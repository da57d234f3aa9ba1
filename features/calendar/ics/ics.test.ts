import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { expect, test } from 'vitest';
import { icsOf } from '#test/radicale';
import { decoded } from '../server/pull.ts';
import { blocksIn, folded } from './blocks.ts';
import { newEvent } from './create.ts';
import { digestOf, reissued, withOneCancelled, withOneMoved, withSeriesMoved } from './edit.ts';
import { occurrencesOf } from './occurrences.ts';
import { entriesIn } from './read.ts';
import { zoneNamed } from './zones.ts';

const HOUR = 3_600_000;
const now = new Date('2027-01-01');
const SPRING = { from: Date.UTC(2027, 2, 1), until: Date.UTC(2027, 4, 1) };
const all = (text: string, home = 'Asia/Tokyo') =>
  blocksIn(text)
    .flatMap((block) => [...entriesIn(block)])
    .flatMap((entry) => (entry ? occurrencesOf(entry, SPRING, zoneNamed(home)) : []))
    .sort((a, b) => a.start - b.start);
const starts = (text: string, home?: string): string[] =>
  all(text, home).map(({ start }) => new Date(start).toISOString().slice(5, 16));
const weekly = (zone: string, ...more: string[]) => [
  'UID:a',
  `DTSTART${zone}:20270322T090000`,
  'DURATION:PT1H',
  'RRULE:FREQ=WEEKLY;COUNT=3',
  ...more,
];
const BERLIN = ';TZID=Europe/Berlin';

test.each([
  BERLIN,
  ';TZID=W. Europe Standard Time',
  ';TZID=/mozilla.org/20050126_1/Europe/Berlin',
  ';TZID="(UTC+01:00) Amsterdam, Berlin"',
])('a series with %s keeps its hour when the clocks change', (zone) => {
  const described = [
    'BEGIN:VTIMEZONE\r\nTZID:(UTC+01:00) Amsterdam\\, Berlin',
    'BEGIN:STANDARD\r\nDTSTART:16010101T030000\r\nTZOFFSETFROM:+0200\r\nTZOFFSETTO:+0100\r\nRRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10\r\nEND:STANDARD',
    'BEGIN:DAYLIGHT\r\nDTSTART:16010101T020000\r\nTZOFFSETFROM:+0100\r\nTZOFFSETTO:+0200\r\nRRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3\r\nEND:DAYLIGHT',
    'END:VTIMEZONE\r\nBEGIN:VEVENT',
  ].join('\r\n');
  expect(starts(icsOf(weekly(zone)).replace('BEGIN:VEVENT', described))).toEqual([
    '03-22T08:00',
    '03-29T07:00',
    '04-05T07:00',
  ]);
});

test("floating times and all-day events are on the user's clock", () => {
  expect(starts(icsOf(weekly('')))[0]).toBe('03-22T00:00');
  const [day] = all(icsOf(['UID:a', 'DTSTART;VALUE=DATE:20270328']), 'Europe/Berlin');
  expect([day?.start, day?.end]).toEqual([Date.UTC(2027, 2, 27, 23), Date.UTC(2027, 2, 28, 22)]);
});

test('exceptions and moved occurrences are known in any zone', () => {
  const moved = (range: string) => [
    'UID:a',
    `RECURRENCE-ID${range}:20270329T070000Z`,
    `DTSTART${BERLIN}:20270330T100000`,
  ];
  expect(starts(icsOf(weekly(BERLIN, 'EXDATE:20270322T080000Z'), moved('')))).toEqual(['03-30T08:00', '04-05T07:00']);
  expect(starts(icsOf(weekly(BERLIN), moved(';RANGE=THISANDFUTURE')))).toEqual([
    '03-22T08:00',
    '03-30T08:00',
    '04-06T08:00',
  ]);
});

test('a bad event or a rule that never ends a second spoils only itself', () => {
  const text = icsOf(
    ['UID:b', 'DTSTART:soon'],
    ['UID:c', 'DTSTART:20270301T000000Z', 'RRULE:FREQ=SECONDLY'],
    weekly(BERLIN, 'no colon here'),
  );
  expect(starts(text)).toHaveLength(3);
  expect(starts(text.replaceAll('END:VEVENT', 'END:VEVNET'))).toHaveLength(3);
});

test('a letter that is folded in its middle, and Windows text, are read', () => {
  expect(decoded(Buffer.from('Zo\xc3\r\n \xab', 'latin1'))).toBe('Zoë');
  expect(decoded(Buffer.from('Zo\xeb', 'latin1'))).toBe('Zoë');
});

const zones = fc.constantFrom('Europe/Berlin', 'America/New_York', 'Australia/Lord_Howe', 'Asia/Kolkata');

test('wall times are converted as Temporal converts them', () => {
  const changes = fc.constantFrom(
    Date.UTC(2027, 2, 14),
    Date.UTC(2027, 2, 28),
    Date.UTC(2027, 3, 4),
    Date.UTC(2027, 9, 31),
  );
  fc.assert(
    fc.property(zones, changes, fc.integer({ min: -8, max: 16 }), (zone, day, halves) => {
      const wall = day + (halves * HOUR) / 2;
      const expected = Temporal.PlainDateTime.from(new Date(wall).toISOString().slice(0, 19)).toZonedDateTime(zone);
      expect(zoneNamed(zone).instantAt(wall)).toBe(expected.epochMilliseconds);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('any title stays one title', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom('\r\nEND:VEVENT', '\nATTENDEE:mailto:x@y.z', ';', ',', '\\n', '🎂é', 'x'.repeat(30)), {
        maxLength: 6,
      }),
      (parts) => {
        const title = parts.join('');
        const text = newEvent({
          uid: 'a',
          title,
          start: SPRING.from,
          end: SPRING.from + HOUR,
          isAllDay: false,
          timeZone: 'UTC',
          now,
        });
        const read = all(decoded(Buffer.from(folded(text))));
        expect(read.map(({ version }) => [version.title, version.people])).toEqual([
          [title.replace(/\s+/g, ' ').trim(), []],
        ]);
      },
    ),
    { seed: 2 },
  );
});

test('edits of a series change just the occurrences that they name', () => {
  const edits = fc.array(
    fc.record({ kind: fc.constantFrom('cancel', 'move', 'shift'), pick: fc.nat(), hours: fc.constantFrom(-1, 1) }),
    { maxLength: 5 },
  );
  fc.assert(
    fc.property(zones, edits, (timeZone, steps) => {
      const zone = zoneNamed(timeZone);
      const at = (wall: number) => ({
        start: zone.instantAt(wall),
        end: zone.instantAt(wall) + HOUR,
        isAllDay: false,
        timeZone,
      });
      const first = at(Date.UTC(2027, 2, 8, 12));
      const until = new Date(at(Date.UTC(2027, 3, 19, 12)).start).toISOString().replace(/[-:]|\.000/g, '');
      let text = newEvent({ ...first, uid: 'a', title: 'A', rule: `FREQ=WEEKLY;BYDAY=MO;UNTIL=${until}`, now });
      let expected = Array.from({ length: 7 }, (_, week) => ({
        wall: Date.UTC(2027, 2, 8 + 7 * week, 12),
        isOwn: false,
      }));
      for (const { kind, pick, hours } of steps) {
        const index = pick % expected.length;
        const [key = 0, one] = [all(text)[index]?.key, expected[index]];
        if (kind === 'cancel')
          [text, expected] = [withOneCancelled(text, key, now) ?? '', expected.toSpliced(index, 1)];
        if (kind === 'move' && one) {
          Object.assign(one, { wall: one.wall + HOUR / 12, isOwn: true });
          text = withOneMoved(text, key, at(one.wall), now);
        }
        if (kind === 'shift') {
          text = withSeriesMoved(text, key, at(key + hours * HOUR), now) ?? '';
          Object.assign(one ?? {}, { wall: key, isOwn: false });
          for (const other of expected) if (!other.isOwn) other.wall += hours * HOUR;
        }
        expect(all(text).map(({ start }) => zone.wallAt(start))).toEqual(expected.map(({ wall }) => wall));
      }
      expect(digestOf(reissued(text, null, new Date()))).toBe(digestOf(text));
    }),
    { seed: 3, numRuns: 30 },
  );
});

test.each([
  ['(UTC-05:00) Eastern Time (US & Canada)', '03-22T13:00', '03-29T13:00'],
  ['(GMT+01.00) Amsterdam, Berlin, Bern', '03-22T08:00', '03-29T07:00'],
  ['(UTC+05:30) Somewhere', '03-22T03:30', '03-29T03:30'],
])('the label %s names a zone with no description', (label, ...expected) => {
  expect(starts(icsOf(weekly(`;TZID="${label}"`))).slice(0, 2)).toEqual(expected);
});
