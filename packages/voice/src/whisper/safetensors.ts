import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { SaysoError } from '#protocol/errors';

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

export interface Weights {
  names: string[];
  shape(name: string): number[];
  /** A tensor as float32, some whole rows at a time. */
  parts(name: string): Iterable<Float32Array>;
  close(): void;
}

const ROWS_AT_ONCE = 2048;

const FLOAT_READERS: Record<string, (data: ArrayBuffer) => Float32Array> = {
  F32: (data) => new Float32Array(data),
  F16: (data) => new Float32Array(new Uint16Array(data)).map((bits) => floatOf(bits, 10, 15)),
  BF16: (data) => new Float32Array(new Uint16Array(data)).map((bits) => floatOf(bits, 7, 127)),
};

/** Reads tensors one at a time, so that converting a model takes little memory. Names lose their `model.` prefix. */
export function openWeights(path: string): Weights {
  const fd = openSync(path, 'r');
  const damaged = (why: string): SaysoError => new SaysoError('model', `${path} is not a Whisper model: ${why}.`);
  const bytes = (position: number, length: number): ArrayBuffer => {
    if (position + length > fstatSync(fd).size) throw damaged('it is cut short');
    const buffer = new Uint8Array(length);
    readSync(fd, buffer, 0, length, position);
    return buffer.buffer;
  };
  const headerBytes = Number(new DataView(bytes(0, 8)).getBigUint64(0, true));
  const { __metadata__, ...header }: Record<string, Entry> = JSON.parse(Buffer.from(bytes(8, headerBytes)).toString());
  const entries = new Map(Object.entries(header).map(([name, entry]) => [name.replace(/^model\./, ''), entry]));

  function entry(name: string): Entry {
    const found = entries.get(name);
    if (!found) throw damaged(`it has no ${name}`);
    return found;
  }

  return {
    names: [...entries.keys()],
    shape: (name) => entry(name).shape,
    *parts(name) {
      const { dtype, shape, data_offsets: offsets } = entry(name);
      const toFloats = FLOAT_READERS[dtype];
      if (!toFloats) throw damaged(`${name} holds ${dtype} and not floats`);
      const [start, end] = offsets;
      const partBytes = (ROWS_AT_ONCE * (end - start)) / (shape[0] ?? 1);
      for (let at = start; at < end; at += partBytes) {
        yield toFloats(bytes(8 + headerBytes + at, Math.min(partBytes, end - at)));
      }
    },
    close: () => closeSync(fd),
  };
}

function floatOf(bits: number, fractionBits: number, bias: number): number {
  const exponent = (bits & 0x7fff) >> fractionBits;
  const fraction = (bits & ((1 << fractionBits) - 1)) / (1 << fractionBits);
  return (bits & 0x8000 ? -1 : 1) * (exponent === 0 ? fraction * 2 : fraction + 1) * 2 ** (exponent - bias);
}
