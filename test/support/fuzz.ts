import fc from 'fast-check';
import { expect } from 'vitest';
import { SaysoError } from '#protocol/errors';

const SECONDS = Number(process.env.FUZZ_SECONDS);

/** A few runs from a fixed seed. `FUZZ_SECONDS` runs each property for that long, and `FUZZ_SEED` changes the seed. */
export const fuzzing = (numRuns: number): fc.Parameters<unknown> => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  ...(SECONDS ? { numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: SECONDS * 1000 } : { numRuns }),
});

const ODD_WORDS = [
  ...[
    '0',
    '00',
    '-1',
    '0.0001',
    '13',
    '24',
    '31',
    '61',
    '366',
    '99999',
    '1e309',
    '9'.repeat(25),
    '1/0',
    '0/0',
    '½',
    '٣',
  ],
  ...['24:00', '0:60', '99:99', '31st', '0th', '2/30', '13/13/13', '0000-00-00', '2027-02-30', '275760', 'trillion'],
  ...['constructor', '__proto__', 'toString', '%', '_', '\\', '$&', '(', '[', '*', '"', "'", ',', '.', '?', '-', '^'],
  ...['\0', '\n', '\ud800', '\u202e', '\u00a0', 'İ', 'ß', '😀', '日本', 'and', 'then', 'every', 'half', 'a', 'the', ''],
];

/** Sentences that are a few slips away from the `seeds`, so that most get deep into a parser before they go wrong. */
export function nearly(seeds: string[]): fc.Arbitrary<string> {
  const sentences = seeds.map((seed) => seed.split(' '));
  const word = fc.oneof(fc.constantFrom(...ODD_WORDS), fc.constantFrom(...new Set(sentences.flat())));
  const slip = fc.tuple(fc.constantFrom('replace', 'insert', 'join', 'number'), fc.nat(1000), word);
  return fc.tuple(fc.constantFrom(...sentences), fc.array(slip, { maxLength: 3 })).map(([seed, slips]) => {
    const words = [...seed];
    for (const [kind, place, other] of slips) {
      const numbers = words.flatMap((one, index) => (/\d/.test(one) ? index : []));
      const at = (kind === 'number' ? numbers[place % numbers.length] : undefined) ?? place % words.length;
      words.splice(at, kind === 'insert' ? 0 : 1, kind === 'join' ? words[at] + other : other);
    }
    return words.join(' ');
  });
}

/** The marks of a value that went missing on its way into a sentence. */
export const LEAKED = /\bNaN\b|undefined|Infinity|Invalid Date|\[object |native code/;

export const moment = fc.record({
  now: fc.date({ min: new Date('2026-01-01'), max: new Date('2033-01-01'), noInvalidDate: true }),
  timeZone: fc.constantFrom('UTC', 'America/Santiago', 'Australia/Lord_Howe', 'Pacific/Kiritimati', 'Europe/Lisbon'),
});

/** Passes an error that is meant for the user, and throws any other. */
export function refused(error: unknown): void {
  if (!(error instanceof SaysoError)) throw error;
  expect(error.message).not.toMatch(LEAKED);
}
