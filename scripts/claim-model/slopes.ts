import { adaptedSteps, readerOver, type Steps } from '#models/embedding/blocks';
import { NETWORK } from '#models/embedding/model-files';
import { copied, type Source } from '#models/graph/layers';

const GELU_STEEPNESS = 1.702;

/**
 * Builds the reader followed by its own backward pass, for a cross-entropy against the input `targets`, of which `known`
 * weighs each. The outputs are `odds`, and `NAME.slope` for each weight. Returns the adapted layers' names.
 */
export function buildSlopes(source: Source): string[] {
  const { graph, weights } = source;
  const { op, opWithOutputs, scalar, integers } = graph;
  const forward = adaptedSteps(source);
  const layers: string[] = [];
  const tape: (() => void)[] = [];
  const slopes = new Map<string, string>();

  const [add, sub, mul, times] = ['Add', 'Sub', 'Mul', 'MatMul'].map(
    (type) => (a: string, b: string) => op(type, [a, b]),
  ) as [Binary, Binary, Binary, Binary];
  const timesTransposed = (a: string, b: string): string => op('com.microsoft.FusedMatMul', [a, b], { transB: 1 });
  const transposedTimes = (a: string, b: string): string => op('com.microsoft.FusedMatMul', [a, b], { transA: 1 });
  const rows = (value: string): string => op('Flatten', [value], { axis: 2 });
  const across = (type: string, value: string): string => op(type, [value, integers([-1])]);
  const swapped = (value: string): string => op('Transpose', [value], { perm: [0, 2, 1, 3] });
  const byHead = (value: string): string => swapped(op('Reshape', [value, integers([0, 0, NETWORK.heads, -1])]));
  const joined = (value: string): string => op('Reshape', [swapped(value), integers([0, 0, -1])]);

  function pass(value: string, slope: string): void {
    const other = slopes.get(value);
    if (value !== 'states') slopes.set(value, other ? add(other, slope) : slope);
  }
  function taped(result: string, backward: (slope: string) => void): string {
    tape.unshift(() => backward(slopes.get(result) as string));
    return result;
  }

  const steps: Steps = {
    linear(input, layer) {
      layers.push(layer);
      return taped(forward.linear(input, layer), (slope) => {
        const narrow = timesTransposed(slope, `${layer}.up`);
        graph.output(`${layer}.up.slope`, transposedTimes(rows(times(input, `${layer}.down`)), rows(slope)));
        graph.output(`${layer}.down.slope`, transposedTimes(rows(input), rows(narrow)));
        if (input === 'states') return;
        pass(input, add(times(slope, copied(source, `${layer}.weight`)), timesTransposed(narrow, `${layer}.down`)));
      });
    },
    attend: (query, key, value) =>
      taped(forward.attend(query, key, value), (slope) => {
        const scale = scalar(Math.sqrt(NETWORK.heads / NETWORK.width));
        const [queries, keys, outer] = [byHead(query), byHead(key), byHead(slope)];
        const shares = op('Softmax', [mul(timesTransposed(queries, keys), scale)]);
        const weighed = mul(shares, timesTransposed(outer, byHead(value)));
        const scores = mul(sub(weighed, mul(shares, across('ReduceSum', weighed))), scale);
        pass(query, joined(times(scores, keys)));
        pass(key, joined(transposedTimes(scores, queries)));
        pass(value, joined(transposedTimes(shares, outer)));
      }),
    // The slope is that of x·sigmoid(1.702x), which is close to GELU's.
    gelu: (input) =>
      taped(forward.gelu(input), (slope) => {
        const steep = mul(input, scalar(GELU_STEEPNESS));
        const gate = op('Sigmoid', [steep]);
        pass(input, mul(mul(slope, gate), add(scalar(1), mul(steep, sub(scalar(1), gate)))));
      }),
    addAndNorm: (input, change, layer) =>
      taped(forward.addAndNorm(input, change, layer), (slope) => {
        const ones = graph.weight([NETWORK.width], new Float32Array(NETWORK.width).fill(1));
        const names = [`${layer}.normal`, '', `${layer}.narrowing`] as const;
        const [normal, , narrowing] = opWithOutputs('LayerNormalization', [add(input, change), ones], [...names]);
        const scaled = mul(slope, graph.weight([NETWORK.width], weights.read(`${layer}.weight`)));
        const along = add(across('ReduceMean', scaled), mul(normal, across('ReduceMean', mul(scaled, normal))));
        const inner = mul(sub(scaled, along), narrowing);
        pass(input, inner);
        pass(change, inner);
      }),
  };

  const { states, pooled, odds } = readerOver(source, steps);
  const error = mul(sub(odds, graph.input('targets', 'float32')), graph.input('known', 'float32'));
  graph.output('odds', odds);
  graph.output('heads.slope', transposedTimes(rows(pooled), rows(error)));
  pass(states, transposedTimes('pool', timesTransposed(error, 'heads')));
  for (const backward of tape) backward();
  graph.save();
  return layers;
}

type Binary = (a: string, b: string) => string;
