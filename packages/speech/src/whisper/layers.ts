import type { Graph } from './onnx-graph.ts';
import type { Weights } from './safetensors.ts';

const ROWS_AT_ONCE = 2048;
const BLOCK_COLUMNS = Number(process.env.X_BLOCK ?? 128);

/** An int8 matrix product of `input` with the transpose of the named layer's weight, plus its bias. */
export type Linear = (input: string, layer: string) => string;

export interface Source {
  graph: Graph;
  weights: Weights;
}

export function copied({ graph, weights }: Source, name: string): string {
  return weights.names.includes(name) || !name.endsWith('.bias')
    ? graph.weight(weights.shape(name), weights.read(name))
    : '';
}

export function layerNorm(source: Source, input: string, layer: string): string {
  const [scale, bias] = [copied(source, `${layer}.weight`), copied(source, `${layer}.bias`)];
  return source.graph.op('LayerNormalization', [input, scale, bias]);
}

export function feedForward(source: Source, linear: Linear, input: string, layer: string): string {
  const { op } = source.graph;
  const wide = linear(layerNorm(source, input, `${layer}.final_layer_norm`), `${layer}.fc1`);
  return op('Add', [input, linear(op('com.microsoft.Gelu', [wide]), `${layer}.fc2`)]);
}

/** The quickest product for hundreds of rows. The whole input shares one scale. */
export function bulkLinear(source: Source): Linear {
  const { graph, weights } = source;
  return (input, layer) => {
    const [rows = 0, columns = 0] = weights.shape(`${layer}.weight`);
    const { levels, scales } = quantize(weights.read(`${layer}.weight`), columns);
    const transposed = new Int8Array(levels.length);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        transposed[column * rows + row] = levels[row * columns + column] as number;
      }
    }
    const matrix = [graph.weight([columns, rows], transposed), graph.weight([rows], scales)];
    return graph.op('com.microsoft.DynamicQuantizeMatMul', [input, ...matrix, '', copied(source, `${layer}.bias`)]);
  };
}

/** Scales each row of the input apart, so a token scores the same alone as in a draft. */
export function rowLinear(source: Source): Linear {
  const { graph, weights } = source;
  return (input, layer) => {
    const [rows = 0, columns = 0] = weights.shape(`${layer}.weight`);
    const blocks = columns / BLOCK_COLUMNS;
    const allScales: Float32Array[] = [];
    function* parts(): Generator<Uint8Array> {
      for (let start = 0; start < rows; start += ROWS_AT_ONCE) {
        const values = weights.read(`${layer}.weight`, { start, count: Math.min(ROWS_AT_ONCE, rows - start) });
        const { levels, scales } = quantize(values, BLOCK_COLUMNS);
        allScales.push(scales);
        const unsigned = new Uint8Array(levels.buffer);
        for (let index = 0; index < unsigned.length; index++) unsigned[index] = (levels[index] as number) + 128;
        yield unsigned;
      }
    }
    const matrix = [graph.weight([rows, blocks, BLOCK_COLUMNS], parts()), graph.weight([rows, blocks], allScales)];
    const attributes = { K: columns, N: rows, bits: 8, block_size: BLOCK_COLUMNS, accuracy_level: 4 };
    return graph.op(
      'com.microsoft.MatMulNBits',
      [input, ...matrix, '', '', copied(source, `${layer}.bias`)],
      attributes,
    );
  };
}

/** Looks up rows of a table that is stored as int8. */
export function embedding({ graph, weights }: Source, indices: string, layer: string): string {
  const [rows = 0, columns = 0] = weights.shape(`${layer}.weight`);
  const allScales: Float32Array[] = [];
  function* parts(): Generator<Int8Array> {
    for (let start = 0; start < rows; start += ROWS_AT_ONCE) {
      const values = weights.read(`${layer}.weight`, { start, count: Math.min(ROWS_AT_ONCE, rows - start) });
      const { levels, scales } = quantize(values, columns);
      allScales.push(scales);
      yield levels;
    }
  }
  const levels = graph.op('Cast', [graph.op('Gather', [graph.weight([rows, columns], parts()), indices])], { to: 1 });
  return graph.op('Mul', [levels, graph.op('Gather', [graph.weight([rows, 1], allScales), indices])]);
}

/** Symmetric int8, with one scale for each run of `size` values. */
function quantize(values: Float32Array, size: number): { levels: Int8Array; scales: Float32Array } {
  const levels = new Int8Array(values.length);
  const scales = new Float32Array(values.length / size);
  for (let start = 0; start < values.length; start += size) {
    let peak = Number.EPSILON;
    for (let index = start; index < start + size; index++) peak = Math.max(peak, Math.abs(values[index] as number));
    const inverse = 127 / peak;
    scales[start / size] = peak / 127;
    for (let index = start; index < start + size; index++) {
      levels[index] = Math.floor((values[index] as number) * inverse + 0.5);
    }
  }
  return { levels, scales };
}
