import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createBridge } from './bridge.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function opened({ active = true, answer = async ({ input }) => ({ data: input }) } = {}) {
  const [send, onFailure, call] = [vi.fn(), vi.fn(), vi.fn(answer)];
  return { send, onFailure, call, ...createBridge({ send, onFailure, call, isActive: () => active }) };
}
const message = (fields = {}) => ({ type: 'call', id: 1, effect: 'read', name: 'list', input: '{"a":1}', ...fields });

test('a call carries only its name, effect and input, so a panel cannot name another Store', async () => {
  const bridge = opened();
  bridge.receive(message({ store: 'other', revision: 9 }));
  await vi.runAllTimersAsync();
  expect(bridge.call.mock.calls).toEqual([[{ effect: 'read', name: 'list', input: { a: 1 } }]]);
  expect(bridge.send.mock.calls).toEqual([[{ type: 'answer', id: 1, data: { a: 1 } }]]);
});

test.each([
  ['a change with no click', { effect: 'change' }, /after a click/],
  ['a huge input', { input: JSON.stringify('x'.repeat(100_000)) }, /100000 characters/],
  ['an input that is not JSON', { input: '{' }, /JSON/],
])('%s gets an error, and never reaches the host', async (_, fields, error) => {
  const bridge = opened({ active: false });
  bridge.receive(message(fields));
  await vi.runAllTimersAsync();
  expect(bridge.call).not.toHaveBeenCalled();
  expect(bridge.send.mock.calls[0][0].error).toMatch(error);
});

test('many calls are paced, and all are answered in order', async () => {
  const bridge = opened();
  const ids = Array.from({ length: 150 }, (_, id) => id);
  for (const id of ids) bridge.receive(message({ id }));
  await vi.advanceTimersByTimeAsync(1000);
  expect(bridge.call.mock.calls.length).toBeLessThan(60);
  await vi.runAllTimersAsync();
  expect(bridge.send.mock.calls.map(([{ id }]) => id)).toEqual(ids);
});

test('a flood stops the panel once, and its waiting calls are dropped', async () => {
  const bridge = opened();
  for (let id = 0; id < 5000; id++) bridge.receive(message({ id }));
  await vi.runAllTimersAsync();
  expect(bridge.onFailure.mock.calls).toEqual([[expect.stringContaining('too often')]]);
  expect(bridge.call.mock.calls.length).toBeLessThanOrEqual(4);
});

test('anything else that a frame sends is ignored', () => {
  const bridge = opened();
  fc.assert(
    fc.property(fc.anything(), (sent) => bridge.receive(sent)),
    { seed: 1 },
  );
  expect([bridge.call, bridge.send, bridge.onFailure].flatMap(({ mock }) => mock.calls)).toEqual([]);
});
