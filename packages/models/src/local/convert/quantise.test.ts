import fc from 'fast-check';
import { expect, it } from 'vitest';
import { halfToFloat } from '../../float16.ts';
import { Q4_K, Q8_0 } from './quantise.ts';

const blocksOf = (length) =>
  fc.float32Array({ minLength: length, maxLength: length, min: -100, max: 100, noNaN: true });

it('keeps every value within one step of its block at eight bits', () => {
  const property = fc.property(blocksOf(32), fc.constantFrom(1, 1e-3, 1e-6), (block, size) => {
    const values = block.map((value) => value * size);
    const bytes = new DataView(Q8_0.encode(values).buffer);
    const scale = halfToFloat(bytes.getUint16(0, true));
    const step = Math.max(...values.map(Math.abs)) / 127 + 127 * 2 ** -25;
    for (const [index, value] of values.entries()) {
      expect(Math.abs(bytes.getInt8(2 + index) * scale - value)).toBeLessThanOrEqual(step);
    }
  });
  fc.assert(property, { seed: 1 });
});

function decodeQ4(bytes) {
  const [stepUnit, offsetUnit] = [0, 2].map((at) => halfToFloat(bytes[at] | (bytes[at + 1] << 8)));
  const packed = bytes.subarray(4, 16);
  return Array.from({ length: 256 }, (_, index) => {
    const group = index >> 5;
    const steps = group < 4 ? packed[group] & 63 : (packed[group + 4] & 15) | ((packed[group - 4] >> 6) << 4);
    const offsets = group < 4 ? packed[group + 4] & 63 : (packed[group + 4] >> 4) | ((packed[group] >> 6) << 4);
    const level = (bytes[16 + (group >> 1) * 32 + (index & 31)] >> ((group & 1) * 4)) & 15;
    return stepUnit * steps * level - offsetUnit * offsets;
  });
}

it("keeps every value within a tenth of its block's range at four bits", () => {
  const property = fc.property(blocksOf(256), fc.constantFrom(1, 1e-3, 0), (block, size) => {
    const values = block.map((value) => value * size);
    const range = Math.max(0, ...values) - Math.min(0, ...values);
    const errors = decodeQ4(Q4_K.encode(values)).map((value, index) => Math.abs(value - values[index]));
    expect(Math.max(...errors)).toBeLessThanOrEqual(range / 10 + 1e-4);
  });
  fc.assert(property, { seed: 1 });
});
