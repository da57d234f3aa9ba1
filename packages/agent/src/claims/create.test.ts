import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import type { Passage } from '#models/embedding/reading';
import { DOUBTFUL_ODDS } from './claim-reader.ts';
import { createClaimReader } from './create.ts';

const reading = () =>
  vi.fn(async ({ sentence }: Passage) => ({ claims: Number(sentence === 'Done.'), declines: 0, action: 1 }));

test('the sentences join up to the reply again', async () => {
  const piece = fc.constantFrom('Done', 'and', '3', '.', '?', '。', '"', ' ', '\n', '\r\n', '👍');
  const reader = createClaimReader(reading());
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: piece, maxLength: 30 }), async (reply) => {
      expect((await reader.readClaims('go', reply)).map(({ sentence }) => sentence).join('')).toBe(reply);
    }),
    { seed: 1 },
  );
});

test('of a growing reply only the new sentence is read, with the request and the sentence before it', async () => {
  const read = reading();
  const reader = createClaimReader(read);
  await reader.readClaims('lock up', 'Sure. ');
  expect(await reader.readClaims('lock up', 'Sure. Done.')).toMatchObject([{ odds: 0 }, { odds: 1 }]);
  expect(read.mock.calls.flat()).toEqual([
    { request: 'lock up', sentence: 'Sure.' },
    { request: 'lock up', before: 'Sure.', sentence: 'Done.' },
  ]);
});

test('only the ends of a huge text reach the model', async () => {
  const read = reading();
  await createClaimReader(read).asksForAction(`first ${'x'.repeat(1e6)} last`);
  expect(read.mock.lastCall?.[0].request).toMatch(/^first x{1,800} last$/);
});

test('a sentence that cannot be read is doubted, and is read again the next time', async () => {
  const reader = createClaimReader(reading().mockRejectedValueOnce(new Error('offline')));
  expect(await reader.readClaims('hi', 'Hello.')).toMatchObject([{ odds: DOUBTFUL_ODDS }]);
  expect(await reader.readClaims('hi', 'Hello.')).toMatchObject([{ odds: 0 }]);
});
