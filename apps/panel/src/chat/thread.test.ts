import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeThread, EMPTY_THREAD, turnsShown } from './thread.ts';

const ids = (turnId, conversationId = 'a') => ({ turnId, conversationId });
const stored = (turnId, rest = {}) => ({
  ...ids(turnId),
  status: 'completed',
  reply: 'Stored.',
  receipts: [],
  at: turnId,
  ...rest,
});
const opened = (conversationId) => ({ type: 'opened', conversationId });
const accepted = (turnId) => ({ type: 'turn.accepted', ...ids(turnId), text: 'Hi' });
const text = (turnId, delta) => ({ type: 'turn.text', ...ids(turnId), delta });
const ended = (turnId) => ({ type: 'turn.ended', ...ids(turnId), result: stored(turnId) });
const page = (turns, of = 'newest') => ({ type: 'page', of, conversationId: 'a', turns, earlier: null });
const after = (...changes) => turnsShown([opened('a'), ...changes].reduce(changeThread, EMPTY_THREAD));

test('the stored reply replaces the streamed text', () => {
  expect(after(accepted('1'), text('1', 'Hm'), text('1', 'm'))).toMatchObject([{ reply: 'Hmm', status: 'running' }]);
  expect(after(accepted('1'), text('1', 'Hmm'), ended('1'), text('1', '!'))).toMatchObject([{ reply: 'Stored.' }]);
});

test('a reply goes on streaming while another conversation is shown', () => {
  const away = [accepted('1'), text('1', 'One'), opened('b'), text('1', ' two')];
  expect(after(...away)).toEqual([]);
  const back = after(...away, opened('a'), page([stored('1', { status: 'running', reply: '' })]));
  expect(back).toMatchObject([{ reply: 'One two' }]);
});

test('an interruption is kept, whether it comes before the end or after it', () => {
  const cut = { type: 'turn.interrupted', ...ids('1'), heard: 3 };
  expect(after(accepted('1'), cut, ended('1'))).toMatchObject([{ heard: 3 }]);
  expect(after(accepted('1'), ended('1'), cut)).toMatchObject([{ heard: 3 }]);
});

test('an unsent request stays, unless the host turns out to have it', () => {
  const unsent = { type: 'unsent', ...ids('2'), text: 'Hello?' };
  expect(after(unsent, page([stored('1')]))).toMatchObject([
    { turnId: '1' },
    { status: 'unsent', transcript: 'Hello?' },
  ]);
  expect(after(unsent, page([stored('2')]))).toMatchObject([{ status: 'completed' }]);
});

test('earlier turns go in front, and a fresh page puts them away', () => {
  const loaded = [page([stored('3')]), page([stored('1'), stored('2')], 'earlier')];
  expect(after(...loaded).map(({ turnId }) => turnId)).toEqual(['1', '2', '3']);
  expect(after(...loaded, page([stored('3'), stored('4')])).map(({ turnId }) => turnId)).toEqual(['3', '4']);
});

test('a streamed word leaves the other turns untouched, so that they are not drawn again', () => {
  const first = stored('1');
  expect(after(page([first]), accepted('2'), text('2', 'Hi'))[0]).toBe(first);
});

test('whenever a page is read and however late it arrives, each turn shows once, in order and ended', () => {
  const turnIds = ['1', '2', '3', '4'];
  const events = turnIds.flatMap((id) => [accepted(id), text(id, 'x'), ended(id)]);
  const moment = fc.nat(events.length);
  const property = fc.property(moment, moment, (a, b) => {
    const [read, arrives] = [Math.min(a, b), Math.max(a, b)];
    const snapshot = turnIds
      .slice(0, Math.ceil(read / 3))
      .map((id, index) => stored(id, read < 3 * index + 3 ? { status: 'running', reply: '' } : {}));
    const shown = after(...events.toSpliced(arrives, 0, page(snapshot)));
    expect(shown.map(({ turnId, reply }) => turnId + reply)).toEqual(turnIds.map((id) => `${id}Stored.`));
  });
  fc.assert(property, { seed: 1 });
});
