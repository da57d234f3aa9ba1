import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markedIn } from '../answers/quotes.ts';
import { reviewed } from './review.ts';

const PETS = 'No pets are allowed in the flat without written consent.';
const LONG = `The tenant shall ${'wash and dry and '.repeat(10)}iron the curtains.`;
const TEXT = `The rent is $1,450 a month. ${PETS}\n${LONG}`;
const UNREAD = { text: 'I could not read scan.pdf (scanned).', always: false };

const search = {
  tool: 'document_search',
  arguments: { query: 'pet rules' },
  say: '',
  data: {
    passages: [{ file: 'flat/lease.md', text: TEXT }],
    forClients: {
      places: [
        { root: '/r', path: 'flat/lease.md', startLine: 1, endLine: 2, anchor: null, title: '', fileDigest: 'a' },
      ],
      caveats: [UNREAD],
    },
  },
};
const review = (text, more) =>
  reviewed(text, {
    request: 'What does my lease say about the rent and a pet iguana?',
    language: 'en',
    receipts: [search],
    isLast: true,
    hasChanged: async () => false,
    ...more,
  });

test.each([
  ['names its source', 'You pay $1,450.', 'You pay $1,450.\n\nSource: lease.md.'],
  [
    "replaces the model's own line of sources",
    'You pay $1,450.\n\nSource: lease.md and car.md.',
    'You pay $1,450.\n\nSource: lease.md.',
  ],
  ['names its source once', 'By lease.md you pay $1,450.', 'By lease.md you pay $1,450.'],
  [
    'keeps a sum and advice',
    '$1,450 makes $17,400, so haggle.',
    '$1,450 makes $17,400, so haggle.\n\nSource: lease.md.',
  ],
  ['keeps a true quotation', `It says "${PETS}"`, `It says "${PETS}"\n\nSource: lease.md.`],
  [
    'gives the whole sentence of a fragment',
    'It says "pets are allowed".',
    `It says "pets are allowed".\n\nlease.md says: “${PETS}”`,
  ],
  [
    'sets a long quotation apart',
    `Yes: “${LONG}”`,
    `Yes:\n\nThe passage from lease.md is on the screen.\n\n\`\`\`quote\n${LONG}\n\`\`\``,
  ],
  [
    'says so when no sentence backs it',
    'Iguanas are welcome, but ask first.',
    `Iguanas are welcome, but ask first.\n\nI can't point to a sentence in your files that says so. ${UNREAD.text}`,
  ],
  ['needs no backing to find nothing', "It doesn't say.", `It doesn't say.\n\n${UNREAD.text}`],
  [
    'says what could not be read when it found nothing',
    'I did not find "pet iguana" in your lease.',
    `I did not find "pet iguana" in your lease.\n\n${UNREAD.text}`,
  ],
])('a reply %s', async (_, text, expected) => expect(await review(text)).toBe(expected));

test.each([
  '"Snakes are fine."',
  '„Snakes are fine.“',
  '« Snakes are fine. »',
  "'Snakes are fine.'",
  '> Snakes are fine.',
])('%s is no quotation, and the reply says so', async (text) => {
  expect(await review(text, { isLast: false })).toBe(
    'Snakes are fine.\n\nThis wording is my own, and not in your files: Snakes are fine.',
  );
});

test("another tool's words, inches and apostrophes are left alone", async () => {
  const text = `I set "Ring the landlord today". The tenants' 27" screen isn't 32" wide.`;
  const reminder = { tool: 'reminder_set', arguments: {}, say: "I'll remind you: ring the landlord today." };
  expect(await review(text, { receipts: [search, reminder], isLast: false })).toBe(text);
});

test('a file that has changed is not quoted', async () => {
  expect(await review(`“${PETS}”`, { hasChanged: async () => true, isLast: false, language: 'de' })).toBe(
    `${PETS}\n\nflat/lease.md hat sich beim Lesen geändert. Frag mich bitte noch einmal.`,
  );
});

test('whatever stays between quotation marks is in the file', async () => {
  const words = TEXT.split(/\s+/).slice(0, 16);
  const stretch = fc.tuple(fc.nat(12), fc.integer({ min: 3, max: 6 })).map(([at, size]) => words.slice(at, at + size));
  const quote = fc.oneof(stretch, fc.array(fc.constantFrom(...words, 'snakes'), { minLength: 3, maxLength: 6 }));
  await fc.assert(
    fc.asyncProperty(fc.array(quote, { maxLength: 4 }), async (quotes) => {
      const reply = await review(quotes.map((one) => `See “${one.join(' ')}”`).join(' and '), { request: '' });
      for (const { words: kept } of markedIn(reply))
        expect(TEXT.toLowerCase()).toContain(kept.toLowerCase().replace(/\.$/, ''));
    }),
    { seed: 18 },
  );
});
