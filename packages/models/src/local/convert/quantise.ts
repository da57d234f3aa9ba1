import { floatToHalf, halfToFloat } from '../../float16.ts';

/** One of ggml's ways to store a tensor, in blocks of `values` numbers that take `bytes` each. */
export interface TensorFormat {
  ggmlType: number;
  values: number;
  bytes: number;
  encode(values: Float32Array): Uint8Array;
}

const GROUP = 32;
const GROUPS_IN_Q4_BLOCK = 8;
const REFITS = 2;

export const F32: TensorFormat = {
  ggmlType: 0,
  values: 1,
  bytes: 4,
  encode: (values) => new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
};

/** Each block of 32 values becomes a half-precision scale and 32 signed bytes. */
export const Q8_0: TensorFormat = {
  ggmlType: 8,
  values: GROUP,
  bytes: 34,
  encode(values) {
    const output = new DataView(new ArrayBuffer((values.length / GROUP) * Q8_0.bytes));
    for (let from = 0, to = 0; from < values.length; from += GROUP, to += Q8_0.bytes) {
      let largest = 0;
      for (let index = 0; index < GROUP; index++) largest = Math.max(largest, Math.abs(values[from + index] as number));
      if (largest === 0) continue;
      const steps = 127 / largest;
      output.setUint16(to, floatToHalf(largest / 127), true);
      for (let index = 0; index < GROUP; index++) {
        output.setInt8(to + 2 + index, Math.round((values[from + index] as number) * steps));
      }
    }
    return new Uint8Array(output.buffer);
  },
};

/** The nearest of the 16 levels. */
const level = (position: number): number => (position < 0 ? 0 : position > 15 ? 15 : (position + 0.5) | 0);

/** The line `step * level - offset` that fits a group, by least squares from the one that spans it. */
function fitGroup(values: Float32Array, from: number): { step: number; offset: number } {
  let [least, most, sum] = [0, -Infinity, 0];
  for (let index = from; index < from + GROUP; index++) {
    const value = values[index] as number;
    if (value < least) least = value;
    if (value > most) most = value;
    sum += value;
  }
  let [step, offset] = [(most - least) / 15, -least];
  for (let round = 0; round < REFITS && step > 0; round++) {
    const perStep = 1 / step;
    let [levels, squares, products] = [0, 0, 0];
    for (let index = from; index < from + GROUP; index++) {
      const value = values[index] as number;
      const nearest = level((value + offset) * perStep);
      levels += nearest;
      squares += nearest * nearest;
      products += nearest * value;
    }
    const slope = (GROUP * products - levels * sum) / (GROUP * squares - levels * levels);
    const shift = (slope * levels - sum) / GROUP;
    if (!(slope > 0 && shift >= 0)) break;
    [step, offset] = [slope, shift];
  }
  return { step, offset };
}

/**
 * Each block of 256 values is eight groups, with four bits for a value and six each for a group's step and offset. Those
 * are multiples of the two half-precision units that open the block.
 */
export const Q4_K: TensorFormat = {
  ggmlType: 12,
  values: GROUP * GROUPS_IN_Q4_BLOCK,
  bytes: 144,
  encode(values) {
    const output = Buffer.alloc((values.length / Q4_K.values) * Q4_K.bytes);
    const merge = (at: number, bits: number): void => {
      output[at] = (output[at] as number) | bits;
    };
    const lines: ReturnType<typeof fitGroup>[] = [];
    for (let from = 0, to = 0; from < values.length; from += Q4_K.values, to += Q4_K.bytes) {
      for (let group = 0; group < GROUPS_IN_Q4_BLOCK; group++) lines[group] = fitGroup(values, from + group * GROUP);
      const stepHalf = floatToHalf(Math.max(...lines.map(({ step }) => step)) / 63);
      const offsetHalf = floatToHalf(Math.max(...lines.map(({ offset }) => offset)) / 63);
      output.writeUInt16LE(stepHalf, to);
      output.writeUInt16LE(offsetHalf, to + 2);
      const [stepUnit, offsetUnit] = [halfToFloat(stepHalf), halfToFloat(offsetHalf)];

      lines.forEach((line, group) => {
        const steps = stepUnit && Math.min(63, Math.round(line.step / stepUnit));
        const offsets = offsetUnit && Math.min(63, Math.round(line.offset / offsetUnit));
        // The first four groups have a byte for each number. The others use its top two bits, and half of a third byte.
        merge(to + 4 + (group & 3), group < 4 ? steps : (steps >> 4) << 6);
        merge(to + 8 + (group & 3), group < 4 ? offsets : (offsets >> 4) << 6);
        if (group >= 4) merge(to + 8 + group, (steps & 15) | ((offsets & 15) << 4));
        if (steps === 0) return;
        const [perStep, offset] = [1 / (steps * stepUnit), offsets * offsetUnit];
        const [source, target, shift] = [from + group * GROUP, to + 16 + (group >> 1) * GROUP, (group & 1) * 4];
        for (let index = 0; index < GROUP; index++) {
          merge(target + index, level(((values[source + index] as number) + offset) * perStep) << shift);
        }
      });
    }
    return output;
  },
};
