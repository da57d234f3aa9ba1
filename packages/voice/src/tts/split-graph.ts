import { create, fromBinary, toBinary } from '@bufbuild/protobuf';
import { GraphProtoSchema, ModelProtoSchema, type NodeProto, type ValueInfoProto } from 'onnx-buf';
import { tensorInfo } from '#models/onnx-tensor-info';

const FIRST_VOCODER_WEIGHT = 'dec.conv_pre.weight';

/**
 * Cuts a Piper (VITS) model in two. The encoder turns phonemes into frames. The vocoder turns frames into sound and sees
 * only a few on each side, so it can run on a part of them.
 */
export function splitGraph(bytes: Uint8Array) {
  const model = fromBinary(ModelProtoSchema, bytes);
  const whole = model.graph ?? create(GraphProtoSchema);
  const cut = whole.node.find((node) => node.input.includes(FIRST_VOCODER_WEIGHT))?.input[0];
  const [sound] = whole.output;
  if (!cut || !sound) throw new Error('it has no VITS vocoder');

  function partBefore(output: ValueInfoProto, given: ValueInfoProto[]): Uint8Array {
    const needed = new Set([output.name]);
    const kept: NodeProto[] = [];
    // Nodes are stored in running order, so one pass from the end finds all that the output depends on.
    for (const node of whole.node.toReversed()) {
      if (!node.output.some((name) => needed.has(name) && !given.some((value) => value.name === name))) continue;
      for (const name of node.input) needed.add(name);
      kept.push(node);
    }
    const isNeeded = ({ name }: { name: string }): boolean => needed.has(name);
    const graph = create(GraphProtoSchema, {
      name: 'piper',
      node: kept.reverse(),
      initializer: whole.initializer.filter(isNeeded),
      input: [...given, ...whole.input].filter(isNeeded),
      output: [output],
    });
    return toBinary(ModelProtoSchema, { ...model, graph });
  }

  const frames = tensorInfo(cut);
  return { encoder: partBefore(frames, []), vocoder: partBefore(sound, [frames]) };
}
