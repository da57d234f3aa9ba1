import type { FileHandle } from 'node:fs/promises';
import { SaysoError } from '#protocol/errors';
import { halfToFloat } from './quantise.ts';

export interface StoredTensor {
  name: string;
  shape: number[];
  read(): Promise<Float32Array>;
}

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;

const MAX_HEADER_BYTES = 100_000_000;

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

/** Reads only the header, so that one tensor at a time is in memory. */
export async function listTensors(file: FileHandle): Promise<StoredTensor[]> {
  async function bytesAt(position: number, length: number): Promise<ArrayBuffer> {
    const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, position);
    if (bytesRead < length) throw new Error('a weights file is cut short');
    return buffer.buffer;
  }
  const headerBytes = Number(new DataView(await bytesAt(0, 8)).getBigUint64(0, true));
  if (headerBytes > MAX_HEADER_BYTES) throw new Error('a weights file is not in the safetensors format');
  const { __metadata__, ...header }: Header = JSON.parse(new TextDecoder().decode(await bytesAt(8, headerBytes)));
  return Object.entries(header).map(([name, { dtype, shape, data_offsets: offsets }]) => {
    const decode = DECODERS[dtype];
    if (!decode) throw new SaysoError('model', `Weights of type ${dtype} cannot be converted: use a GGUF file.`);
    return {
      name,
      shape,
      read: async () => decode(await bytesAt(8 + headerBytes + offsets[0], offsets[1] - offsets[0])),
    };
  });
}
