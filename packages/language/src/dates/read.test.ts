import { expect, test } from 'vitest';
import { readWhen } from './read.ts';

test.each([
  ['en', 'on October 10', '10 pm on the 11th', { month: 10, date: 11 }],
  ['en', 'on October 10', '10 pm on May 11', { month: 5, date: 11 }],
  ['en', 'on October 10', 'tomorrow at 10 pm', { days: 1 }],
  ['en', 'Tuesday next week', 'Wednesday at 9', { weeksAhead: 1, weekday: 3 }],
  ['de', 'am 10. Oktober', 'am 11. um 22 Uhr', { month: 10, date: 11 }],
  ['es', 'el 10 de octubre', 'el 11 a las 22', { month: 10, date: 11 }],
  ['fr', 'le 10 octobre', 'le 11 à 22h', { month: 10, date: 11 }],
])('an answer keeps the month or week that it leaves out: %s, "%s", "%s"', (language, said, answer, day) => {
  expect(readWhen([said, answer], language)?.days).toEqual([day]);
});

test.each([
  ['tomorrow at oh five thirty am', 5, 30],
  ['at zero six hundred hours', 6, 0],
])('%j is a time with a spoken zero before it', (said, hour, minute) => {
  expect(readWhen([said], 'en')?.clocks).toMatchObject([{ hour, minute }]);
});
