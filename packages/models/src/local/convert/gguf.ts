import { F32, Q4_K, Q8_0, type TensorFormat } from './quantise.ts';

export interface StoredTensor {
  name: string;
  shape: number[];
  read(): Float32Array;
}

/** A plain number is written as an unsigned 32-bit integer. */
export type MetadataValue = string | boolean | number | { float: number } | string[] | Int32Array;

const VERSION = 3;
const ALIGNMENT_BYTES = 32;
const VALUE_TYPE = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
/** The tensors that lose most at four bits. */
const SENSITIVE = /^(token_embd|output)\.|\.attn_v\./;

const bytesOf = (view: ArrayBufferView): Buffer => Buffer.from(view.buffer, view.byteOffset, view.byteLength);
const u32 = (value: number): Buffer => bytesOf(Uint32Array.of(value));
const u64 = (value: number): Buffer => bytesOf(BigUint64Array.of(BigInt(value)));
const text = (value: string): Buffer => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const padding = (length: number): Buffer => Buffer.alloc(-length & (ALIGNMENT_BYTES - 1));

function encodeValue(value: MetadataValue): Buffer[] {
  if (typeof value === 'string') return [u32(VALUE_TYPE.string), text(value)];
  if (typeof value === 'boolean') return [u32(VALUE_TYPE.bool), Buffer.of(Number(value))];
  if (typeof value === 'number') return [u32(VALUE_TYPE.uint32), u32(value)];
  if ('float' in value) return [u32(VALUE_TYPE.float32), bytesOf(Float32Array.of(value.float))];
  const [type, items] = Array.isArray(value)
    ? [VALUE_TYPE.string, value.map(text)]
    : [VALUE_TYPE.int32, [bytesOf(value)]];
  return [u32(VALUE_TYPE.array), u32(type), u64(value.length), ...items];
}

function formatOf({ name, shape: [, width] }: StoredTensor): TensorFormat {
  const formats = SENSITIVE.test(name) ? [Q8_0] : [Q4_K, Q8_0];
  return formats.find(({ values }) => width !== undefined && width % values === 0) ?? F32;
}

/** The bytes of a GGUF file, with most matrices at four bits. */
export function* encodeGguf(metadata: Record<string, MetadataValue>, tensors: StoredTensor[]): Generator<Uint8Array> {
  let offset = 0;
  const directory = tensors.flatMap((tensor) => {
    const count = tensor.shape.reduce((product, size) => product * size, 1);
    const { ggmlType, values, bytes } = formatOf(tensor);
    const length = (count / values) * bytes;
    const entry = [
      text(tensor.name),
      u32(tensor.shape.length),
      ...tensor.shape.toReversed().map(u64),
      u32(ggmlType),
      u64(offset),
    ];
    offset += length + padding(length).length;
    return entry;
  });
  const pairs = Object.entries(metadata);
  const header = Buffer.concat([
    Buffer.from('GGUF'),
    u32(VERSION),
    u64(tensors.length),
    u64(pairs.length),
    ...pairs.flatMap(([key, value]) => [text(key), ...encodeValue(value)]),
    ...directory,
  ]);
  yield* [header, padding(header.length)];
  for (const tensor of tensors) {
    const bytes = formatOf(tensor).encode(tensor.read());
    yield* [bytes, padding(bytes.length)];
  }
}
