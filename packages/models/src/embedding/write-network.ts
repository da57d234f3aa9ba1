import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SaysoError } from '#protocol/errors';
import { bulkLinear, copied, embedding, layerNorm, type Source } from '../graph/layers.ts';
import { createGraph } from '../graph/onnx-graph.ts';
import { openWeights } from '../safetensors.ts';
import { NETWORK } from './model-files.ts';
import { packPieces } from './pieces.ts';

/** With weights this small, the quickest int8 product of an x64 processor without VNNI cannot overflow. */
const SEVEN_BITS = 63;

export interface Published {
  weights: string;
  tokenizer: string;
}

/** XLM-RoBERTa in int8: `tokens` [1, n] at `positions`, to the states after each layer as `layer_0` and so on. */
function buildGraph(source: Source): void {
  const { graph, weights } = source;
  const { op, input } = graph;
  const linear = bulkLinear(source, SEVEN_BITS);
  const words = embedding(source, input('tokens', 'int32'), 'embeddings.word_embeddings');
  const places = op('Gather', [copied(source, 'embeddings.position_embeddings.weight'), input('positions', 'int32')]);
  const firstType = weights.read('embeddings.token_type_embeddings.weight').subarray(0, NETWORK.width);
  const summed = op('Add', [op('Add', [words, places]), graph.weight([NETWORK.width], firstType)]);
  let hidden = layerNorm(source, summed, 'embeddings.LayerNorm');

  for (let index = 0; index < NETWORK.layers; index++) {
    const layer = `encoder.layer.${index}`;
    const plus = (change: string, part: string): string =>
      layerNorm(source, op('Add', [hidden, linear(change, `${part}.dense`)]), `${part}.LayerNorm`);
    const projections = ['query', 'key', 'value'].map((part) => linear(hidden, `${layer}.attention.self.${part}`));
    const attended = op('com.microsoft.MultiHeadAttention', projections, { num_heads: NETWORK.heads });
    hidden = plus(attended, `${layer}.attention.output`);
    hidden = plus(op('com.microsoft.Gelu', [linear(hidden, `${layer}.intermediate.dense`)]), `${layer}.output`);
    graph.output(`layer_${index}`, hidden);
  }
  graph.save();
}

/** Fills `folder` with all that `loadNetwork` needs, so the publisher's files are not read again. */
export function writeNetwork(published: Published, folder: string): void {
  const unusable = (why: string): Error =>
    new SaysoError('model', `${published.weights} is damaged: ${why}. Delete it to fetch it again.`);
  const weights = openWeights(published.weights, unusable);
  try {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    buildGraph({ graph: createGraph(join(folder, NETWORK.graph)), weights });
  } finally {
    weights.close();
  }
  const { model } = JSON.parse(readFileSync(published.tokenizer, 'utf8'));
  writeFileSync(join(folder, NETWORK.pieces), packPieces(model.vocab), { flush: true });
}
