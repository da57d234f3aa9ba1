export const Q8_BLOCK_VALUES = 32;
export const Q8_BLOCK_BYTES = 34;

/** For a finite number that is not negative. */
function floatToHalf(value: number): number {
  const exponent = Math.max(-14, Math.floor(Math.log2(value)));
  return ((exponent + 14) << 10) + Math.round(value * 2 ** (10 - exponent));
}

/** ggml's Q8_0: each block of 32 values becomes a half-precision scale and 32 signed bytes. */
export function quantiseQ8(values: Float32Array): Uint8Array {
  const blocks = values.length / Q8_BLOCK_VALUES;
  const output = new DataView(new ArrayBuffer(blocks * Q8_BLOCK_BYTES));
  for (let block = 0; block < blocks; block++) {
    const from = block * Q8_BLOCK_VALUES;
    const to = block * Q8_BLOCK_BYTES;
    let largest = 0;
    for (let index = 0; index < Q8_BLOCK_VALUES; index++) {
      largest = Math.max(largest, Math.abs(values[from + index] as number));
    }
    if (largest === 0) continue;
    const steps = 127 / largest;
    output.setUint16(to, floatToHalf(largest / 127), true);
    for (let index = 0; index < Q8_BLOCK_VALUES; index++) {
      output.setInt8(to + 2 + index, Math.round((values[from + index] as number) * steps));
    }
  }
  return new Uint8Array(output.buffer);
}
