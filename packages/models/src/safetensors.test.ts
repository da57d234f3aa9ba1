import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '#test/folders';
import { openWeights } from './safetensors.ts';

function read(dtype, data, end = data.byteLength) {
  const header = Buffer.from(JSON.stringify({ 'model.w': { dtype, shape: [3], data_offsets: [0, end] } }));
  const path = join(tempFolder(), 'model.safetensors');
  const length = Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer);
  writeFileSync(path, Buffer.concat([length, header, Buffer.from(data.buffer)]));
  const weights = openWeights(path, (why) => new Error(why));
  try {
    const values = [...weights.parts('w')].flatMap((part) => [...part]);
    expect([...weights.read('w')]).toEqual(values);
    return values;
  } finally {
    weights.close();
  }
}

test('both kinds of 16-bit weights are read', () => {
  expect(read('F16', Uint16Array.of(0x3c00, 0xc100, 1))).toEqual([1, -2.5, 2 ** -24]);
  expect(read('BF16', Uint16Array.of(0x3f80, 0xc020, 0))).toEqual([1, -2.5, 0]);
});

test('a file that is cut short is refused', () => {
  expect(() => read('F32', Float32Array.of(1), 12)).toThrow('cut short');
});

test('a tensor that holds no floats is refused', () => {
  expect(() => read('I8', Int8Array.of(1, 2, 3))).toThrow('w holds I8 and not floats');
});
