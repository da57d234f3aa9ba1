import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { halfToFloat } from './float16.ts';

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

const MAX_HEADER_BYTES = 100_000_000;
const ROWS_AT_ONCE = 2048;

/** A bfloat16 is the upper half of a float32. */
function widen(halves: Uint16Array): Float32Array {
  const words = new Uint32Array(halves);
  for (let index = 0; index < words.length; index++) words[index] = (words[index] as number) << 16;
  return new Float32Array(words.buffer);
}

const DECODERS: Record<string, (bytes: ArrayBuffer) => Float32Array> = {
  F32: (bytes) => new Float32Array(bytes),
  F16: (bytes) => new Float32Array(new Uint16Array(bytes)).map(halfToFloat),
  BF16: (bytes) => widen(new Uint16Array(bytes)),
};

/**
 * The tensors of a safetensors file, as float32. Names lose the `model.` prefix that Transformers gives them. Reads the
 * header now and each tensor when it is asked for, so that converting a model takes little memory. Reading blocks the
 * thread. `unusable` makes the error for a fault in the file, from a clause such as "it is cut short".
 */
export function openWeights(path: string, unusable: (why: string) => Error) {
  const fd = openSync(path, 'r');
  function bytes(position: number, length: number): ArrayBuffer {
    if (position + length > fstatSync(fd).size) throw unusable('it is cut short');
    const buffer = new Uint8Array(length);
    readSync(fd, buffer, 0, length, position);
    return buffer.buffer;
  }
  const headerBytes = Number(new DataView(bytes(0, 8)).getBigUint64(0, true));
  if (headerBytes > MAX_HEADER_BYTES) throw unusable('it is not in the safetensors format');
  const { __metadata__, ...header }: Record<string, Entry> = JSON.parse(Buffer.from(bytes(8, headerBytes)).toString());
  const entries = new Map(Object.entries(header).map(([name, entry]) => [name.replace(/^model\./, ''), entry]));

  function entry(name: string): Entry {
    const found = entries.get(name);
    if (!found) throw unusable(`it has no ${name}`);
    return found;
  }

  function floats(name: string, start: number, end: number): Float32Array {
    const { dtype } = entry(name);
    const decode = DECODERS[dtype];
    if (!decode) throw unusable(`${name} holds ${dtype} and not floats`);
    return decode(bytes(8 + headerBytes + start, end - start));
  }

  return {
    names: [...entries.keys()],
    shape: (name: string) => entry(name).shape,
    read: (name: string) => floats(name, ...entry(name).data_offsets),
    /** The same values, some whole rows at a time. */
    *parts(name: string): Iterable<Float32Array> {
      const { shape, data_offsets: offsets } = entry(name);
      const [start, end] = offsets;
      const partBytes = (ROWS_AT_ONCE * (end - start)) / (shape[0] ?? 1);
      for (let at = start; at < end; at += partBytes) yield floats(name, at, Math.min(at + partBytes, end));
    },
    close: () => closeSync(fd),
  };
}

export type Weights = ReturnType<typeof openWeights>;
