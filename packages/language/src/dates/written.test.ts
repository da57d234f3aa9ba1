import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDate } from './written.ts';

test.each([
  '2023-05-20T12:30:00Z',
  '2023-05-20t12:30:00.000000z',
  '2023-05-20T14:30:00+02:00',
  '2023-05-20 08:30:00 -0400',
  '2023-05-20 12:30:00+00',
  '2023-05-20 12:30 UTC',
  '2023-05-20T14:30:00+02:00[Europe/Paris]',
  '20230520T123000Z',
  ' 2023-05-20 14:30 ',
  '2023/05/20 (Sat) 14:30',
  '20.05.2023 14:30',
  '5/20/2023, 2:30:00 PM',
  'May 20, 2023 2:30 pm',
  'Sat, 20 May 2023 12:30:00 GMT',
  'Sat May 20 2023 13:30:00 GMT+0100 (British Summer Time)',
  '1684585800',
  1684585800,
  1684585800000,
])('reads %j', (value) => {
  expect(parseDate(value, 'Europe/Paris')).toEqual(new Date('2023-05-20T12:30:00Z'));
});

test.each(['soon', 'yesterday', 'May 20', '7', '2023-02-30', '2023-05-20T25:00', '03/04/2023', 1e20])(
  'refuses %j',
  (value) => {
    expect(parseDate(value, 'UTC')).toBeUndefined();
  },
);

test('what an export writes is read back exactly', () => {
  const dates = fc.date({ min: new Date('1900-01-01'), max: new Date('2999-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(dates, (date) => void expect(parseDate(date.toISOString(), 'Asia/Tokyo')).toEqual(date)),
    { seed: 1 },
  );
});
