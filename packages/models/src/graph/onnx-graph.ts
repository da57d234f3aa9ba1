import { closeSync, fsyncSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { basename } from 'node:path';
import { create, type MessageInitShape, toBinary } from '@bufbuild/protobuf';
import {
  type AttributeProtoSchema,
  AttributeProto_AttributeType as AttributeType,
  TensorProto_DataLocation as DataLocation,
  TensorProto_DataType as DataType,
  GraphProtoSchema,
  ModelProtoSchema,
  NodeProtoSchema,
  TensorProtoSchema,
} from 'onnx-buf';
import { tensorInfo } from '../onnx-tensor-info.ts';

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

const IR_VERSION = 9n;
const OPSETS = [
  { domain: '', version: 20n },
  { domain: 'com.microsoft', version: 1n },
];
const ALIGNMENT_BYTES = 4096;

export function createGraph(path: string): Graph {
  const weightsPath = `${path}.data`;
  const weightsFile = openSync(weightsPath, 'w');
  const body = create(GraphProtoSchema, { name: basename(path) });
  let weightBytes = 0;
  let names = 0;

  function initializer(shape: number[], content: MessageInitShape<typeof TensorProtoSchema>): string {
    const tensor = create(TensorProtoSchema, content);
    tensor.name = `w${names++}`;
    tensor.dims = shape.map(BigInt);
    body.initializer.push(tensor);
    return tensor.name;
  }

  const graph: Graph = {
    input(name, type) {
      body.input.push(tensorInfo(name, type === 'int32' ? DataType.INT32 : DataType.FLOAT));
      return name;
    },
    output(name, value) {
      if (name !== value) graph.opWithOutputs('Identity', [value], [name]);
      body.output.push(tensorInfo(name));
    },
    weight(shape, data) {
      const offset = Math.ceil(weightBytes / ALIGNMENT_BYTES) * ALIGNMENT_BYTES;
      let dataType = DataType.FLOAT;
      weightBytes = offset;
      for (const part of ArrayBuffer.isView(data) ? [data as Data] : data) {
        if (!(part instanceof Float32Array)) dataType = part instanceof Int8Array ? DataType.INT8 : DataType.UINT8;
        for (let written = 0; written < part.byteLength; ) {
          written += writeSync(weightsFile, part, written, part.byteLength - written, weightBytes + written);
        }
        weightBytes += part.byteLength;
      }
      const place = { location: basename(weightsPath), offset, length: weightBytes - offset };
      const externalData = Object.entries(place).map(([key, value]) => ({ key, value: `${value}` }));
      return initializer(shape, { dataType, externalData, dataLocation: DataLocation.EXTERNAL });
    },
    scalar: (value) =>
      initializer([], { dataType: DataType.FLOAT, rawData: new Uint8Array(Float32Array.of(value).buffer) }),
    integers: (values) => initializer([values.length], { dataType: DataType.INT64, int64Data: values.map(BigInt) }),
    op: (type, inputs, attributes) => graph.opWithOutputs(type, inputs, [`v${names++}`], attributes)[0],
    opWithOutputs(type, input, output, attributes = {}) {
      const dot = type.lastIndexOf('.');
      const [domain, opType] = [type.slice(0, Math.max(0, dot)), type.slice(dot + 1)];
      const attribute = Object.entries(attributes).map(([name, value]) => attributeOf(name, value));
      body.node.push(create(NodeProtoSchema, { input, output, domain, opType, attribute }));
      return output;
    },
    save() {
      fsyncSync(weightsFile);
      closeSync(weightsFile);
      const model = create(ModelProtoSchema, { irVersion: IR_VERSION, graph: body, opsetImport: OPSETS });
      writeFileSync(path, toBinary(ModelProtoSchema, model), { flush: true });
    },
  };
  return graph;
}

function attributeOf(name: string, value: number | number[]): MessageInitShape<typeof AttributeProtoSchema> {
  return Array.isArray(value)
    ? { name, type: AttributeType.INTS, ints: value.map(BigInt) }
    : { name, type: AttributeType.INT, i: BigInt(value) };
}
