import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createOrder } from './order.ts';

const call = fc.record({
  step: fc.constantFrom('1', '2'),
  tool: fc.record({ name: fc.constantFrom('a__x', 'a__y', 'b__x', 'own'), effect: fc.constantFrom('read', 'change') }),
});

test('however calls end, only independent ones overlap, and outcomes keep their order', async () => {
  await fc.assert(
    fc.asyncProperty(fc.scheduler(), fc.array(call, { maxLength: 12 }), async (scheduler, calls) => {
      const [taken, running] = [[], new Set()];
      const order = createOrder((index) => taken.push(index));
      const placed = calls.map((one, index) =>
        order.place(one, async (underWay) => {
          for (const { step, tool } of running) {
            expect(step).toBe(one.step);
            if (tool.name[0] === one.tool.name[0]) expect([tool.effect, one.tool.effect]).toEqual(['read', 'read']);
          }
          running.add(one);
          underWay();
          await scheduler.schedule(Promise.resolve());
          running.delete(one);
          return index;
        }),
      );
      await scheduler.waitFor(Promise.all(placed));
      expect(taken).toEqual([...calls.keys()]);
    }),
    { seed: 2 },
  );
});
