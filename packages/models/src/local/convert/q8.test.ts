import fc from 'fast-check';
import { expect, it } from 'vitest';
import { quantiseQ8 } from './q8.ts';

it('keeps every value within one step of its block', () => {
  const blocks = fc.float32Array({ minLength: 32, maxLength: 32, min: -100, max: 100, noNaN: true });
  const property = fc.property(blocks, fc.constantFrom(1, 1e-3, 1e-6), (block, size) => {
    const values = block.map((value) => value * size);
    const bytes = new DataView(quantiseQ8(values).buffer);
    const half = bytes.getUint16(0, true);
    const scale = half >> 10 ? (1 + (half & 1023) / 1024) * 2 ** ((half >> 10) - 15) : half * 2 ** -24;
    const step = Math.max(...values.map(Math.abs)) / 127 + 127 * 2 ** -25;
    for (const [index, value] of values.entries()) {
      expect(Math.abs(bytes.getInt8(2 + index) * scale - value)).toBeLessThanOrEqual(step);
    }
  });
  fc.assert(property, { seed: 1 });
});
