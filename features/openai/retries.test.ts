import { expect, test } from 'vitest';
import { isRetryOf } from './retries.ts';

const turn = (status, receipt) => ({
  status,
  at: new Date(0).toISOString(),
  timings: { totalMs: 100_000 },
  receipts: receipt ? [{ effect: 'change', status: receipt }] : [],
});
const changed = turn('completed', 'succeeded');

test.each([
  ['one that still runs', turn('running'), { now: 1e9 }, true],
  ['a change just after its end', changed, {}, true],
  ['a change minutes later', changed, { now: 300_000 }, false],
  ['a change minutes later, by a client that says so', changed, { now: 300_000, isDeclared: true }, true],
  ['a change after another change', changed, { later: [changed] }, false],
  ['a change that was put back by hand', changed, { isOverturned: true }, false],
  ['a change after a mere question', changed, { later: [turn('completed')] }, true],
  ['an answer that changed nothing', turn('completed'), {}, false],
  ['a call that the user declined', turn('needs-approval', 'declined'), {}, false],
  ['a failure that changed nothing', turn('failed'), { isDeclared: true }, false],
  ['a failure after a change', turn('failed', 'uncertain'), { isDeclared: true }, true],
])('repeating %s', (_name, earlier, more, expected) => {
  expect(isRetryOf(earlier, { isDeclared: false, isOverturned: false, later: [], now: 110_000, ...more })).toBe(
    expected,
  );
});
