import { expect, test } from 'vitest';
import { verdictOn } from './audit.ts';

const noted = { tool: 'notes__add', status: 'succeeded', say: 'Done.' };
const added = { tool: 'list_add', status: 'succeeded', say: 'Added it.' };
const whole = { status: 'completed', reply: 'Done.', receipts: [noted, added] };

test.each([
  ['completed', whole, 1, true],
  ['repeated', whole, 2, true],
  ['repeated', { ...whole, receipts: [noted, added, added] }, 1, true],
  ['repeated', { ...whole, receipts: [noted, { ...added, say: 'Your list already has it.' }] }, 1, true],
  ['lost', undefined, 0, false],
  ['lost', { ...whole, status: 'running' }, 1, true],
  ['lost', whole, 0, true],
  ['lost', whole, 1, false],
  ['lost', { ...whole, receipts: [] }, 0, false],
  ['lost', { status: 'failed', reply: '', receipts: [] }, 0, false],
  ['lost', { status: 'incomplete', reply: 'Sorry.', receipts: [] }, 0, true],
  [
    'explained',
    { status: 'incomplete', reply: 'Did it happen?', receipts: [{ ...noted, status: 'uncertain' }] },
    1,
    false,
  ],
])('a request is %s when it is stored as %j, with %i notes, listed: %s', (verdict, stored, notes, listed) => {
  expect(verdictOn({ direct: false }, { stored, notes, listed })).toBe(verdict);
});
