import fc from 'fast-check';
import { expect, test } from 'vitest';
import { databaseKinds } from '#test/databases';
import { testHost } from '#test/host';
import { checkSequence, installShelves, newTally, sequences } from './sequences.ts';

test.each(databaseKinds)(
  'on the %s database, undoing random changes gives each earlier state exactly',
  async (kind) => {
    const { host, settings } = await testHost(kind);
    await installShelves(host);
    const tally = newTally();
    const property = fc.asyncProperty(sequences, (sequence) => checkSequence({ host, settings, tally }, sequence));
    // A failed run leaves its rows behind, so a smaller one would not start from the same state.
    await fc.assert(property, { seed: 16, numRuns: 16, endOnFailure: true });
    const kinds = new Set([...tally.tools].map((tool) => tool.split('_')[0]));
    expect([...kinds].sort()).toEqual(['list', 'memory', 'panel', 'reminder', 'shelf', 'timer']);
    expect(Math.min(tally.merged, tally.refused)).toBeGreaterThan(0);
  },
);
