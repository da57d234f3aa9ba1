import type { Weights } from '../safetensors.ts';
import type { Graph } from './onnx-graph.ts';

const BLOCK_COLUMNS = 128;
const UNSIGNED_ZERO = 128;
const HIGHEST_LEVEL = 127;

/** An int8 matrix product of `input` with the transpose of the named layer's weight, plus its bias. */
export type Linear = (input: string, layer: string) => string;

export interface Source {
  graph: Graph;
  weights: Weights;
}

export function copied({ graph, weights }: Source, name: string): string {
  return graph.weight(weights.shape(name), weights.parts(name));
}

function biasIfAny(source: Source, layer: string): string {
  return source.weights.names.includes(`${layer}.bias`) ? copied(source, `${layer}.bias`) : '';
}

export function layerNorm(source: Source, input: string, layer: string): string {
  const [scale, bias] = [copied(source, `${layer}.weight`), copied(source, `${layer}.bias`)];
  return source.graph.op('LayerNormalization', [input, scale, bias]);
}

/** The quickest product for hundreds of rows. The whole input shares one scale, and no weight exceeds `highest`. */
export function bulkLinear(source: Source, highest = HIGHEST_LEVEL): Linear {
  const { graph, weights } = source;
  return (input, layer) => {
    const [rows = 0, columns = 0] = weights.shape(`${layer}.weight`);
    const { levels, scales } = quantize(weights.read(`${layer}.weight`), columns, highest);
    const transposed = new Int8Array(levels.length);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        transposed[column * rows + row] = levels[row * columns + column] as number;
      }
    }
    const matrix = [graph.weight([columns, rows], transposed), graph.weight([rows], scales)];
    return graph.op('com.microsoft.DynamicQuantizeMatMul', [input, ...matrix, '', biasIfAny(source, layer)]);
  };
}

/** Scales each row of the input apart, so a token has the same score whether it is decoded alone or in a draft. */
export function rowLinear(source: Source): Linear {
  const { graph, weights } = source;
  return (input, layer) => {
    const [rows = 0, columns = 0] = weights.shape(`${layer}.weight`);
    const blocks = columns / BLOCK_COLUMNS;
    const scales: Float32Array[] = [];
    const levels = quantizeParts(weights.parts(`${layer}.weight`), { size: BLOCK_COLUMNS, scales });
    const matrix = [graph.weight([rows, blocks, BLOCK_COLUMNS], levels), graph.weight([rows, blocks], scales)];
    const attributes = { K: columns, N: rows, bits: 8, block_size: BLOCK_COLUMNS, accuracy_level: 4 };
    return graph.op('com.microsoft.MatMulNBits', [input, ...matrix, '', '', biasIfAny(source, layer)], attributes);
  };
}

/** Looks up rows of a table that is stored as int8. */
export function embedding({ graph, weights }: Source, indices: string, layer: string): string {
  const { op, weight, scalar } = graph;
  const [rows = 0, columns = 0] = weights.shape(`${layer}.weight`);
  const scales: Float32Array[] = [];
  const table = weight([rows, columns], quantizeParts(weights.parts(`${layer}.weight`), { size: columns, scales }));
  const levels = op('Sub', [op('CastLike', [op('Gather', [table, indices]), scalar(0)]), scalar(UNSIGNED_ZERO)]);
  return op('Mul', [levels, op('Gather', [weight([rows, 1], scales), indices])]);
}

/** Unsigned levels, a part at a time. Each part's scales are added to `scales` as it is read. */
function* quantizeParts(
  parts: Iterable<Float32Array>,
  { size, scales }: { size: number; scales: Float32Array[] },
): Generator<Uint8Array> {
  for (const part of parts) {
    const quantized = quantize(part, size);
    scales.push(quantized.scales);
    const unsigned = new Uint8Array(quantized.levels.buffer);
    for (let index = 0; index < unsigned.length; index++) unsigned[index] = (unsigned[index] as number) + UNSIGNED_ZERO;
    yield unsigned;
  }
}

/** Symmetric int8, with one scale for each run of `size` values. */
function quantize(values: Float32Array, size: number, highest = HIGHEST_LEVEL) {
  const levels = new Int8Array(values.length);
  const scales = new Float32Array(values.length / size);
  for (let start = 0; start < values.length; start += size) {
    let peak = Number.EPSILON;
    for (let index = start; index < start + size; index++) peak = Math.max(peak, Math.abs(values[index] as number));
    const inverse = highest / peak;
    scales[start / size] = peak / highest;
    for (let index = start; index < start + size; index++) {
      levels[index] = Math.floor((values[index] as number) * inverse + 0.5);
    }
  }
  return { levels, scales };
}
