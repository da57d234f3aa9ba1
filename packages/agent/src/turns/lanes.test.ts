import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLanes } from './lanes.ts';

test('work never starts before earlier work of its lane has ended, whether or not that failed', async () => {
  const jobs = fc.array(fc.record({ lane: fc.constantFrom('a', 'b', undefined), fails: fc.boolean() }));
  const property = fc.asyncProperty(fc.scheduler(), jobs, async (scheduler, all) => {
    const inLane = createLanes();
    const [ended, early] = [new Set(), []];
    const results = all.map(({ lane, fails }, index) =>
      inLane(lane, async () => {
        const blocks = (other, at) => !ended.has(at) && (!lane || !other.lane || other.lane === lane);
        if (all.slice(0, index).some(blocks)) early.push(index);
        await scheduler.schedule(Promise.resolve());
        ended.add(index);
        if (fails) throw new Error('failed');
      }),
    );
    await scheduler.waitFor(Promise.allSettled(results));
    expect([early, ended.size]).toEqual([[], all.length]);
  });
  await fc.assert(property, { seed: 9 });
});

test('one lane does not wait for another', async () => {
  const inLane = createLanes();
  void inLane('a', () => new Promise(() => {}));
  expect(await inLane('b', async () => 'done')).toBe('done');
});
