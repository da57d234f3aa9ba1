import { BinaryReader, BinaryWriter, WireType } from '@bufbuild/protobuf/wire';

// Field numbers of onnx.proto.
const MODEL_GRAPH = 7;
const GRAPH = { node: 1, name: 2, initializer: 5, input: 11, output: 12 };
const NODE = { input: 1, output: 2 };
const TENSOR_NAME = 8;
const VALUE = { name: 1, type: 2 };
/** A TypeProto: a float tensor of any shape. */
const FLOAT_TENSOR = Uint8Array.of(0x0a, 0x02, 0x08, 0x01);

const FIRST_VOCODER_WEIGHT = 'dec.conv_pre.weight';

type Field = [number: number, bytes: Uint8Array];

/** The length-delimited fields of a message, as views of its bytes. */
function fields(message: Uint8Array, wanted: number): Uint8Array[] {
  const found: Uint8Array[] = [];
  for (const reader = new BinaryReader(message); reader.pos < reader.len; ) {
    const [number, wireType] = reader.tag();
    if (number === wanted) found.push(reader.bytes());
    else reader.skip(wireType);
  }
  return found;
}

function encode(message: Field[]): Uint8Array {
  const writer = new BinaryWriter();
  for (const [number, bytes] of message) writer.tag(number, WireType.LengthDelimited).bytes(bytes);
  return writer.finish();
}

const strings = (message: Uint8Array, number: number): string[] =>
  fields(message, number).map((bytes) => Buffer.from(bytes).toString());

/** The model with another graph. */
function withGraph(model: Uint8Array, graph: Field[]): Uint8Array {
  const writer = new BinaryWriter();
  for (const reader = new BinaryReader(model); reader.pos < reader.len; ) {
    const [number, wireType] = reader.tag();
    const value = reader.skip(wireType);
    if (number !== MODEL_GRAPH) writer.tag(number, wireType).raw(value);
  }
  return writer.raw(encode([[MODEL_GRAPH, encode(graph)]])).finish();
}

/**
 * Cuts a Piper (VITS) model in two at the tensor named `cut`. The encoder turns phonemes into frames. The vocoder turns
 * frames into sound and sees only a few on each side, so it can run on a part of them.
 */
export function splitGraph(model: Uint8Array): { encoder: Uint8Array; vocoder: Uint8Array; cut: string } {
  const [graph = new Uint8Array()] = fields(model, MODEL_GRAPH);
  const nodes = fields(graph, GRAPH.node).map((bytes) => ({
    bytes,
    inputs: strings(bytes, NODE.input),
    outputs: strings(bytes, NODE.output),
  }));
  const cut = nodes.find((node) => node.inputs.includes(FIRST_VOCODER_WEIGHT))?.inputs[0];
  const [sound] = fields(graph, GRAPH.output);
  if (!cut || !sound) throw new Error('it has no VITS vocoder');
  const frames = encode([
    [VALUE.name, Buffer.from(cut)],
    [VALUE.type, FLOAT_TENSOR],
  ]);

  function partBefore(output: Uint8Array, given: Uint8Array[]): Uint8Array {
    const needed = new Set(strings(output, VALUE.name));
    const known = given.flatMap((value) => strings(value, VALUE.name));
    const kept: Field[] = [];
    // Nodes are stored in running order, so one pass from the end finds all that the output rests on.
    for (const node of nodes.toReversed()) {
      if (!node.outputs.some((name) => needed.has(name) && !known.includes(name))) continue;
      for (const name of node.inputs) needed.add(name);
      kept.push([GRAPH.node, node.bytes]);
    }
    const used = (number: number, values: Uint8Array[], nameField: number): Field[] =>
      values.filter((value) => needed.has(strings(value, nameField).join())).map((value) => [number, value]);
    return withGraph(model, [
      ...kept.reverse(),
      [GRAPH.name, Buffer.from('piper')],
      ...used(GRAPH.initializer, fields(graph, GRAPH.initializer), TENSOR_NAME),
      ...used(GRAPH.input, [...given, ...fields(graph, GRAPH.input)], VALUE.name),
      [GRAPH.output, output],
    ]);
  }

  return { encoder: partBefore(frames, []), vocoder: partBefore(sound, [frames]), cut };
}
