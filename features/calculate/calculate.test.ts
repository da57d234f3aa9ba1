import fc from 'fast-check';
import { expect, it } from 'vitest';
import { everydaySpeaker } from '#test/everyday';

// These tools read no table.
const db = { transaction: () => ({ execute: (run) => run() }) };
const { say, use } = everydaySpeaker(db, { sessionId: '', conversationId: '', timeZone: 'UTC' });

it.each([
  ["What's 0.1 plus 0.2?", '0.3'],
  ['two thousand and forty-eight divided by sixteen', '128'],
  ['what is 1,250 x 1,000', '1,250,000'],
  ['What is 15% of 80?', '12'],
  ['80 plus 10 percent', '88'],
  ['what is 30 percent off $50', '35'],
  ['2 + 3 * (4 - 1)', '11'],
  ['subtract 12 from five', 'minus 7'],
  ['square root of 2', 'about 1.41421'],
  ['what is 1 / 3 * 3', '1'],
  ['what is -2^2', 'minus 4'],
  ['negative two squared', '4'],
  ['what is 2^3^2', '512'],
  ['what is 8 / -2', 'minus 4'],
  ['what is 5 - -2', '7'],
  ['what is 5!', '120'],
  ['17 mod 5', '2'],
  ['9007199254740993 + 2', '9,007,199,254,740,995'],
  ['two to the power of 100', 'about 1.26765 times 10 to the power of 30'],
])('works out "%s"', async (request, result) => expect(await say(request)).toBe(`That's ${result}.`));

it.each([
  ['Convert 5 miles to kilometres.', '5 miles is about 8.047 kilometers.'],
  ['how many teaspoons in a tablespoon', '1 tablespoon is 3 teaspoons.'],
  ['how many ounces in half a cup', '0.5 cups is 4 fluid ounces.'],
  ['how many ounces in a pound', '1 pound is 16 ounces.'],
  ["what's 32°F in Celsius", '32 degrees Fahrenheit is 0 degrees Celsius.'],
  ['minus forty degrees Celsius in Fahrenheit', 'Minus 40 degrees Celsius is minus 40 degrees Fahrenheit.'],
  ['36 km/h in meters per second', '36 kilometers per hour is 10 meters per second.'],
  ['60 miles an hour in kph', '60 miles per hour is about 96.56 kilometers per hour.'],
  ['how many seconds are in a day', '1 day is 86,400 seconds.'],
  ['how many months in 2 years', '2 years is 24 months.'],
  ['2 GB in MB', '2 gigabytes is 2,000 megabytes.'],
  ['10 acres in square feet', '10 acres is 435,600 square feet.'],
])('converts "%s"', async (request, reply) => expect(await say(request)).toBe(reply));

it.each([
  'what is 9/11',
  '555-1234',
  'what is 2030-01-02',
  'what is 42',
  'what is 20%',
  'the square root of 16 plus 9',
  '5 + 10% * 2',
  '2 cups in grams',
  '20 pounds in dollars',
  'how many days in a month',
])('leaves "%s" to a model', async (request) => expect(await say(request)).toBeUndefined());

it.each([
  ['1 / 0', /divide by zero/],
  ['0 ^ -1', /divide by zero/],
  ['sqrt(-1)', /no answer/],
  ['9^9^9^9', /beyond/],
  ['0.1^9^9', /beyond/],
  ['100000!', /factorial needs/],
  ['process.exit(1)', /can't read/],
  ['constructor(1)', /can't read/],
  ['(1 + 2', /can't read/],
  ['', /can't read/],
  ['('.repeat(501), /500 characters/],
])('refuses the expression %#', async (expression, sentence) => {
  expect((await use('calculate', { expression })).say).toMatch(sentence);
});

it('refuses units that it does not know or that do not match', async () => {
  expect((await use('convert_units', { amount: 1, from: 'cups', to: 'g' })).say).toMatch(/don't convert/);
  expect((await use('convert_units', { amount: 1, from: 'm', to: 'smoots' })).say).toMatch(/"smoots"/);
});

it('adds and multiplies money without binary noise', async () => {
  const cents = fc.integer({ min: -1e6, max: 1e6 });
  await fc.assert(
    fc.asyncProperty(cents, cents, fc.integer({ min: 1, max: 99 }), async (a, b, count) => {
      const { data } = await use('calculate', { expression: `${a / 100} - ${b / 100} * ${count}` });
      expect(data.value).toBe(String((a - b * count) / 100));
    }),
    { seed: 1 },
  );
});
