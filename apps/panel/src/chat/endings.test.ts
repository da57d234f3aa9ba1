import { expect, test } from 'vitest';
import { endingOf, wayOn } from './endings.ts';
import { receiptInWords } from './receipt-words.ts';

const receipt = (status, more) => ({ tool: 'notes__addPage', effect: 'change', status, say: 'Said.', ...more });
const answered = (status) => receipt(status, { answeredBy: 'user' });

test.each([
  [[], {}, 'Incomplete', 'retry'],
  [[], { isPress: true }, 'Incomplete', undefined],
  [[], { transcript: 'Yes.' }, 'Incomplete', undefined],
  [[receipt('succeeded')], {}, 'Incomplete', 'edit'],
  [[receipt('uncertain')], {}, undefined, undefined],
  [[answered('succeeded')], {}, 'Settled', undefined],
  [[answered('succeeded')], { status: 'cancelled' }, 'Settled', undefined],
  [[answered('uncertain')], {}, 'Settled', undefined],
  [[answered('failed')], {}, 'Incomplete', 'retry'],
])('a turn that fell short with %j %j says %s, and offers %s', (receipts, more, label, way) => {
  const turn = { turnId: 't', conversationId: 'c', transcript: 'Do it', status: 'incomplete', receipts, ...more };
  expect([endingOf(turn)?.label, wayOn({ conversationId: 'c', turns: [turn] }, turn)]).toEqual([label, way]);
});

test('a typed answer is not sent again', () => {
  const asked = { turnId: 'a', conversationId: 'c', receipts: [answered('approved')] };
  const turn = { turnId: 't', conversationId: 'c', transcript: 'go ahead', status: 'incomplete', receipts: [] };
  expect(wayOn({ conversationId: 'c', turns: [asked, turn] }, turn)).toBeUndefined();
});

test.each([
  [receipt('succeeded'), 'Done', 'Said.'],
  [receipt('succeeded', { say: 'notes answered: {"id": 4}' }), 'Done', 'Notes: add page'],
  [receipt('failed', { say: 'At what time?' }), 'Asked', 'At what time?'],
  [receipt('refused', { data: { putOff: { what: 'add a page' } } }), 'Put off', 'Add a page'],
  [receipt('refused', { say: 'Invalid arguments: …' }), 'Not run', 'Notes: add page'],
  [answered('succeeded'), 'Done', 'Notes: add page. You said that it happened.'],
  [answered('uncertain'), 'Tried again', 'Notes: add page'],
])('the receipt %j reads %s: %s', (given, label, what) => {
  expect(receiptInWords(given)).toMatchObject({ label, what });
});
