import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { OUTPUT_HZ } from './one-rate.ts';
import { createPlayer } from './player.ts';

/** A device that takes one block each time that it is asked to. */
function device() {
  const [written, reports] = [[], []];
  let wantMore = () => {};
  const player = createPlayer({
    write(samples) {
      written.push(samples);
      return new Promise((resolve) => {
        wantMore = resolve;
      });
    },
    report: (played) => reports.push(played),
    onError: expect.unreachable,
  });
  async function take(blocks) {
    for (let block = 0; block < blocks; block++) {
      wantMore();
      await tick();
    }
  }
  player.play({ speechId: 1, sampleRate: OUTPUT_HZ, samples: new Int16Array(OUTPUT_HZ) });
  return { player, written, reports, take };
}

test('a pause takes effect within a block, and nothing is lost by it', async () => {
  const { player, written, reports, take } = device();
  player.control({ type: 'speech.end', speechId: 1 });
  await take(9);
  player.control({ type: 'speech.pause', speechId: 1 });
  await take(9);
  expect([written.length, reports.at(-1)]).toEqual([10, { speechId: 1, seconds: 0.2, done: false }]);
  player.control({ type: 'speech.resume', speechId: 1 });
  await take(60);
  expect([written.length, reports.at(-1)]).toEqual([50, { speechId: 1, seconds: 1, done: true }]);
});

test('a speech that is cancelled in its pause does not hold up the next', async () => {
  const { player, reports, take } = device();
  player.control({ type: 'speech.pause', speechId: 1 });
  player.control({ type: 'speech.cancel', speechId: 1 });
  player.play({ speechId: 2, sampleRate: 16_000, samples: new Int16Array(1600) });
  player.control({ type: 'speech.end', speechId: 2 });
  await take(10);
  expect(reports.at(-1)).toEqual({ speechId: 2, seconds: expect.closeTo(0.1), done: true });
});
