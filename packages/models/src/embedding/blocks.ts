import { bulkLinear, layerNorm, type Source } from '../graph/layers.ts';
import { NETWORK } from './model-files.ts';

/** With weights this small, the quickest int8 product of an x64 processor without VNNI cannot overflow. */
const SEVEN_BITS = 63;

/** What a transformer block is made of. Each step adds to a graph, and returns the name of its result. */
export interface Steps {
  linear(input: string, layer: string): string;
  attend(query: string, key: string, value: string): string;
  gelu(input: string): string;
  addAndNorm(input: string, change: string, layer: string): string;
}

export function plainSteps(source: Source): Steps {
  const { op } = source.graph;
  return {
    linear: bulkLinear(source, SEVEN_BITS),
    attend: (...inputs) => op('com.microsoft.MultiHeadAttention', inputs, { num_heads: NETWORK.heads }),
    gelu: (input) => op('com.microsoft.Gelu', [input]),
    addAndNorm: (input, change, layer) => layerNorm(source, op('Add', [input, change]), layer),
  };
}

/** Each product gets a low-rank correction, whose two factors are the inputs `LAYER.down` and `LAYER.up`. */
export function adaptedSteps(source: Source): Steps {
  const { op, input } = source.graph;
  const plain = plainSteps(source);
  return {
    ...plain,
    linear(states, layer) {
      const narrow = op('MatMul', [states, input(`${layer}.down`, 'float32')]);
      return op('Add', [plain.linear(states, layer), op('MatMul', [narrow, input(`${layer}.up`, 'float32')])]);
    },
  };
}

/** The first `count` blocks of XLM-RoBERTa. */
export function blocks({ linear, attend, gelu, addAndNorm }: Steps, states: string, count: number): string {
  let hidden = states;
  for (let index = 0; index < count; index++) {
    const layer = `encoder.layer.${index}`;
    const plus = (change: string, part: string): string =>
      addAndNorm(hidden, linear(change, `${part}.dense`), `${part}.LayerNorm`);
    const project = (part: string): string => linear(hidden, `${layer}.attention.self.${part}`);
    hidden = plus(attend(project('query'), project('key'), project('value')), `${layer}.attention.output`);
    hidden = plus(gelu(linear(hidden, `${layer}.intermediate.dense`)), `${layer}.output`);
  }
  return hidden;
}

/** The adapted blocks, whose tokens are averaged by the shares in `pool` [batch, 1, n], and scored by `heads`. */
export function readerOver({ graph: { op, input } }: Source, steps: Steps) {
  const states = blocks(steps, input('states', 'float32'), NETWORK.readerLayers);
  const pooled = op('MatMul', [input('pool', 'float32'), states]);
  return { states, pooled, odds: op('Sigmoid', [op('MatMul', [pooled, input('heads', 'float32')])]) };
}
