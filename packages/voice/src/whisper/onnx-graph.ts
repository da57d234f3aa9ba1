import { closeSync, fsyncSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { basename } from 'node:path';

type Data = Float32Array | Int8Array | Uint8Array;
/** Numbers are integer attributes. */
type Attributes = Record<string, number | number[]>;
type ValueType = 'float32' | 'int32';

/** Builds an ONNX model. Values are referred to by name, and an empty name skips an optional input. */
export interface Graph {
  input(name: string, type: ValueType): string;
  output(name: string, value: string): void;
  /** A tensor, given whole or in consecutive parts. It goes straight to a file beside the model. */
  weight(shape: number[], data: Data | Iterable<Data>): string;
  scalar(value: number): string;
  integers(values: number[]): string;
  /** `type` may start with `com.microsoft.`, for ONNX Runtime's fused operators. */
  op(type: string, inputs: string[], attributes?: Attributes): string;
  opWithOutputs<const Names extends string[]>(
    type: string,
    inputs: string[],
    outputs: Names,
    attributes?: Attributes,
  ): Names;
  save(): void;
}

// Element types and field numbers are those of onnx.proto.
const ELEMENT = { float32: 1, uint8: 2, int8: 3, int32: 6, int64: 7 };
const ATTRIBUTE = { int: 2, ints: 7 };
const IR_VERSION = 9;
const OPSETS = { '': 20, 'com.microsoft': 1 };
const ALIGNMENT_BYTES = 4096;

export function createGraph(path: string): Graph {
  const weightsPath = `${path}.data`;
  const weightsFile = openSync(weightsPath, 'w');
  const nodes: Buffer[] = [];
  const declarations: Buffer[] = [];
  let weightBytes = 0;
  let names = 0;

  function initializer(shape: number[], type: number, content: Buffer[]): string {
    const name = `w${names++}`;
    declarations.push(field(5, [...shape.map((size) => field(1, size)), field(2, type), field(8, name), ...content]));
    return name;
  }

  const valueInfo = (name: string, type: ValueType): Buffer[] => [
    field(1, name),
    field(2, [field(1, [field(1, ELEMENT[type])])]),
  ];

  const graph: Graph = {
    input(name, type) {
      declarations.push(field(11, valueInfo(name, type)));
      return name;
    },
    output(name, value) {
      if (name !== value) graph.opWithOutputs('Identity', [value], [name]);
      declarations.push(field(12, valueInfo(name, 'float32')));
    },
    weight(shape, data) {
      const offset = Math.ceil(weightBytes / ALIGNMENT_BYTES) * ALIGNMENT_BYTES;
      let type = ELEMENT.float32;
      weightBytes = offset;
      for (const part of ArrayBuffer.isView(data) ? [data as Data] : data) {
        if (!(part instanceof Float32Array)) type = part instanceof Int8Array ? ELEMENT.int8 : ELEMENT.uint8;
        for (let written = 0; written < part.byteLength; ) {
          written += writeSync(weightsFile, part, written, part.byteLength - written, weightBytes + written);
        }
        weightBytes += part.byteLength;
      }
      const place = { location: basename(weightsPath), offset, length: weightBytes - offset };
      const entries = Object.entries(place).map(([key, value]) => field(13, [field(1, key), field(2, `${value}`)]));
      return initializer(shape, type, [...entries, field(14, 1)]);
    },
    scalar: (value) => initializer([], ELEMENT.float32, [field(9, [Buffer.from(Float32Array.of(value).buffer)])]),
    integers: (values) =>
      initializer(
        [values.length],
        ELEMENT.int64,
        values.map((value) => field(7, value)),
      ),
    op: (type, inputs, attributes) => graph.opWithOutputs(type, inputs, [`v${names++}`], attributes)[0],
    opWithOutputs(type, inputs, outputs, attributes = {}) {
      const dot = type.lastIndexOf('.');
      nodes.push(
        field(1, [
          ...inputs.map((name) => field(1, name)),
          ...outputs.map((name) => field(2, name)),
          field(4, type.slice(dot + 1)),
          ...Object.entries(attributes).map(([name, value]) => field(5, attribute(name, value))),
          field(7, type.slice(0, Math.max(0, dot))),
        ]),
      );
      return outputs;
    },
    save() {
      fsyncSync(weightsFile);
      closeSync(weightsFile);
      const opsets = Object.entries(OPSETS).map(([domain, version]) => field(8, [field(1, domain), field(2, version)]));
      const body = field(7, [...nodes, field(2, basename(path)), ...declarations]);
      writeFileSync(path, Buffer.concat([field(1, IR_VERSION), body, ...opsets]), { flush: true });
    },
  };
  return graph;
}

function attribute(name: string, value: number | number[]): Buffer[] {
  return Array.isArray(value)
    ? [field(1, name), ...value.map((item) => field(8, item)), field(20, ATTRIBUTE.ints)]
    : [field(1, name), field(3, value), field(20, ATTRIBUTE.int)];
}

/** One Protocol Buffers field: an integer, a string or a nested message. */
function field(number: number, value: number | string | Buffer[]): Buffer {
  if (typeof value === 'number') return Buffer.concat([varint(number * 8), varint(value)]);
  const body = typeof value === 'string' ? Buffer.from(value) : Buffer.concat(value);
  return Buffer.concat([varint(number * 8 + 2), varint(body.length), body]);
}

function varint(value: number): Buffer {
  const bytes: number[] = [];
  let rest = BigInt.asUintN(64, BigInt(value));
  for (; rest > 127n; rest >>= 7n) bytes.push(Number(rest & 127n) | 128);
  return Buffer.from([...bytes, Number(rest)]);
}
