import fc from 'fast-check';
import { expect, it } from 'vitest';
import { languages } from '#language/files';
import { everydaySpeaker } from '#test/everyday';
import { grammar } from './grammar.ts';

// These tools read no table.
const db = { transaction: () => ({ execute: (run) => run() }) };
const { say, use } = everydaySpeaker(db, { sessionId: '', conversationId: '', timeZone: 'UTC' });

it.each([
  ["What's 0.1 plus 0.2?", '0.3'],
  ['two thousand and forty-eight divided by sixteen', '128'],
  ['what is 1,250 x 1,000', '1,250,000'],
  ['What is 15% of 80?', '12'],
  ['if I multiply 6 by 7, what do I get', '42'],
  ['give me the answer to 9 plus 8', '17'],
  ['how much would 12 times 3 be', '36'],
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
  ['what is 8 / 2 / 2', '2'],
  ['what is 2^1/2', '1'],
  ['what is 2 ^ -1', '0.5'],
  ['what is 10 - pi', 'about 6.85841'],
  ['1 1/3 times 3', '4'],
  ['twenty-five times two', '50'],
  ['what is the average of 4, 9 and 20', '11'],
  ['9007199254740993 + 2', '9,007,199,254,740,995'],
  ['two to the power of 100', 'about 1.26765 times 10 to the power of 30'],
])('works out "%s"', async (request, result) => expect((await say(request))?.split(' is ')[1]).toBe(`${result}.`));

it.each([
  ['Two point five million times two', '2,500,000 times 2 is 5,000,000.'],
  ['10 divided by 1/2', '10 divided by 1/2 is 20.'],
  ['2 to the power of 1/2', '2 to the power of 1/2 is about 1.41421.'],
  ['what is three quarters of 18', '3/4 times 18 is 13.5.'],
  ['what is 3 times the square root of 16', '3 times the square root of 16 is 12.'],
  ['what is 15 percent of 80', '15% of 80 is 12.'],
  ['2 plus 3, times 4', '2 plus 3 is 5. (2 plus 3) times 4 is 20.'],
  ['(2 + 3) * 4', '(2 plus 3) times 4 is 20.'],
  ['Was ist 1.250 mal 2,5?', '1.250 mal 2,5 ist 3.125.'],
  ['wie viel ist zweieinhalb Millionen geteilt durch vier', '2.500.000 geteilt durch 4 ist 625.000.'],
  ['Wie viele Meilen sind 10 Kilometer?', '10 Kilometer sind ungefähr 6,214 Meilen.'],
  ['¿Cuánto es el 15 % de 80?', 'El 15 % de 80 es 12.'],
  ['cuánto es diez entre un medio', '10 entre 1/2 es 20.'],
  ['convierte 5 libras a kilos', '5 libras son aproximadamente 2,268 kilogramos.'],
  ['Combien font sept fois huit ?', '7 fois 8, ça fait 56.'],
  ['racine carrée de 2', 'La racine carrée de 2, ça fait environ 1,41421.'],
  ['combien de secondes dans une heure', '1 heure, ça fait 3\u202f600 secondes.'],
  ['was ist 1 durch 0', 'Durch null kann man nicht teilen.'],
  ['six foot two in centimeters', '6 feet 2 inches is 187.96 centimeters.'],
])('shows its working for "%s"', async (request, reply) => expect(await say(request)).toBe(reply));

it.each([
  ['10 divided by 1/2', '20'],
  ['2.5 million * 2', '5000000'],
  ['80 - 20% of 80', '64'],
  ['1,5 * 2', '3'],
  ['2 ** -1 + ln(1)', '0.5'],
  ['5 + -pi + pi', '5'],
])("reads a model's %j as it does a user's", async (expression, value) => {
  expect((await use('calculate', { expression })).data).toEqual({ value });
});

it.each(languages())('has well-formed templates in %s', (language) => {
  expect(() => grammar.check(language)).not.toThrow();
});

it('gives a spoken chain the value of its symbols, in every language', async () => {
  const spoken = {
    'what is': ['plus', 'minus', 'times'],
    'was ist': ['plus', 'minus', 'mal'],
    'cuánto es': ['más', 'menos', 'por'],
    'combien font': ['plus', 'moins', 'fois'],
  };
  const steps = fc.array(fc.tuple(fc.nat(2), fc.nat(99)), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.entries(spoken)),
      fc.nat(99),
      steps,
      async ([lead, words], first, rest) => {
        const terms = [first];
        for (const [operator, number] of rest)
          terms.push([() => number, () => -number, () => terms.pop() * number][operator]());
        const reply = await say(
          `${lead} ${first} ${rest.map(([operator, number]) => `${words[operator]} ${number}`).join(' ')}`,
        );
        const [, minus, digits] = /(?:is|ist|es|fait) (\p{L}+ )?([\d.,\s]+)$/u.exec(reply);
        expect(Number((minus ? '-' : '') + digits.replace(/\D/g, ''))).toBe(terms.reduce((sum, term) => sum + term, 0));
      },
    ),
    { seed: 2 },
  );
});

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
  '5 dollars plus 3 euros',
  'what is twenty-five',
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
