import fc from 'fast-check';
import { expect, test } from 'vitest';
import { confidenceOf, confidencesIn, masked, WITHHELD, withoutSecrets } from './values.ts';

test('a code is taken out however its digits are grouped, and a longer number stays', () => {
  const code = fc.stringMatching(/^\d{4,10}$/);
  fc.assert(
    fc.property(code, fc.constantFrom('', ' ', '-', ', '), (digits, gap) => {
      expect(masked(`Dial ${[...digits].join(gap)} now`, [digits])).toBe(`Dial ${WITHHELD} now`);
      expect(masked(`Dial 9${digits}9 now`, [digits])).toContain(digits);
      expect(withoutSecrets(`my PIN is ${digits}.`)).toBe(`my PIN is ${WITHHELD}.`);
    }),
    { seed: 1 },
  );
});

test.each([
  ['my password is sunny meadow, so keep it safe', '', ['sunny meadow']],
  ['otter is the password', '', ['otter']],
  ['I changed my password to otter', '', ['otter']],
  ['Mein Passwort lautet Otter.', '', ['Otter']],
  ['Here is my PIN. It is 4471.', '', ['4471']],
  ['4471', 'What is your PIN?', ['4471']],
  ['charge it to 4111 1111 1111 1111', '', ['4111 1111 1111 1111']],
  ['the code is slow', '', []],
  ['I ran 1500 metres in 2019', '', []],
])('%j after %j gives %j', (text, before, values) => {
  expect(confidencesIn(text, before).flatMap((one) => one.values)).toEqual(values);
});

test.each([
  ['the safe opens with 739', true],
  ['Barclays 4471', true],
  ['I write code for a living', false],
  ['I was born in 1985', false],
])('that %j is a secret is sure: %j', (text, isSure) => {
  expect(confidenceOf(text).isSure).toBe(isSure);
});
