import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createKeyedQueue } from './keyed-queue.ts';

test('work never starts before earlier work with its key has ended, whether or not that failed', async () => {
  const jobs = fc.array(fc.record({ key: fc.constantFrom('a', 'b', undefined), fails: fc.boolean() }));
  const property = fc.asyncProperty(fc.scheduler(), jobs, async (scheduler, all) => {
    const enqueue = createKeyedQueue();
    const [ended, early] = [new Set(), []];
    const results = all.map(({ key, fails }, index) =>
      enqueue(key, async () => {
        const blocks = (other, at) => !ended.has(at) && (!key || !other.key || other.key === key);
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

test('one key does not wait for another', async () => {
  const enqueue = createKeyedQueue();
  void enqueue('a', () => new Promise(() => {}));
  expect(await enqueue('b', async () => 'done')).toBe('done');
});
