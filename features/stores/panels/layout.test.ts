import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withPanel } from './layout.ts';

const step = fc.record(
  {
    store: fc.constantFrom('a', 'b', 'c', 'd'),
    position: fc.integer({ min: 1, max: 4 }),
    size: fc.constantFrom('normal', 'large'),
  },
  { requiredKeys: ['store'] },
);

test('placing a panel puts it where asked, once, and leaves the others as they were', () => {
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      let layout = [];
      for (const { store, position, size } of steps) {
        const next = withPanel(layout, store, { position, size });
        const others = (panels) => panels.filter((panel) => panel.store !== store);
        const was = layout.findIndex((panel) => panel.store === store);
        const wanted = position ?? (was < 0 ? next.length : was + 1);
        expect(others(next)).toEqual(others(layout));
        expect(next).toHaveLength(others(layout).length + 1);
        expect(next[Math.min(wanted, next.length) - 1]).toEqual({ store, size: size ?? layout[was]?.size ?? 'normal' });
        layout = next;
      }
    }),
    { seed: 1 },
  );
});

test('a fifth panel is refused', () => {
  const full = [...'abcd'].map((store) => ({ store, size: 'normal' }));
  expect(() => withPanel(full, 'e', {})).toThrow('4 panels are open already. Close one first.');
});
