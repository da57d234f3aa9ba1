import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPlayQueue } from './play-queue.ts';

function player(rateHz = 8) {
  const reports = [];
  const queue = createPlayQueue(rateHz, (report) => reports.push(report));
  return {
    reports,
    add: (speechId, ...samples) => queue.order({ type: 'add', speechId, samples: Float32Array.from(samples) }),
    tell: (what, speechId) => queue.order({ type: `speech.${what}`, speechId }),
    clear: () => queue.order({ type: 'clear' }),
    pull(count) {
      const output = new Float32Array(count);
      queue.fill(output);
      return [...output];
    },
  };
}

test('pieces of any sizes play with no gap', () => {
  const pieces = fc.array(fc.array(fc.integer({ min: 1, max: 99 })));
  const property = fc.property(pieces, fc.integer({ min: 1, max: 16 }), (all, size) => {
    const { add, pull } = player();
    for (const piece of all) add(1, ...piece);
    const sent = all.flat();
    const played = Array.from({ length: Math.ceil(sent.length / size) }, () => pull(size)).flat();
    expect(played.slice(0, sent.length)).toEqual(sent);
  });
  fc.assert(property, { seed: 1 });
});

test('a pause is silent from the next sample, and resuming loses none', () => {
  const { add, tell, pull } = player();
  add(1, 1, 2, 3, 4);
  expect(pull(2)).toEqual([1, 2]);
  tell('pause', 1);
  expect(pull(2)).toEqual([0, 0]);
  tell('resume', 1);
  expect(pull(2)).toEqual([3, 4]);
});

test('cancelling says how much was heard, ignores late frames and lets the next speech play', () => {
  const { add, tell, pull, reports } = player();
  add(1, 1, 2, 3, 4);
  add(2, 7, 8);
  pull(2);
  tell('cancel', 1);
  expect(reports.at(-1)).toEqual({ speechId: 1, seconds: 0.25, done: false });
  add(1, 5);
  tell('pause', 1);
  expect(pull(4)).toEqual([7, 8, 0, 0]);
});

test('it reports at the start and four times a second, and is done only once the host has sent everything', () => {
  const { add, tell, pull, reports } = player(16);
  add(1, ...Array(10).fill(1));
  for (let count = 0; count < 20; count++) pull(1);
  expect(reports.map(({ seconds, done }) => [seconds * 16, done])).toEqual([1, 5, 9, 10].map((at) => [at, false]));
  tell('end', 1);
  pull(1);
  expect(reports.at(-1)).toEqual({ speechId: 1, seconds: 10 / 16, done: true });
});

test('a new session may use an id again', () => {
  const { add, tell, pull, clear } = player();
  tell('cancel', 1);
  clear();
  add(1, 9);
  expect(pull(1)).toEqual([9]);
});
