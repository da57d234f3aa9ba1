import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SaysoError } from '#protocol/errors';
import { copied, embedding, layerNorm, type Source } from '../graph/layers.ts';
import { createGraph } from '../graph/onnx-graph.ts';
import { openWeights } from '../safetensors.ts';
import { adaptedSteps, blocks, plainSteps, readerOver } from './blocks.ts';
import { NETWORK } from './model-files.ts';
import { packPieces } from './pieces.ts';

export interface Published {
  weights: string;
  tokenizer: string;
}

/** From `tokens` [batch, n] at `positions` to the states that go into the first block. */
function wordStates(source: Source): string {
  const { graph, weights } = source;
  const { op, input } = graph;
  const words = embedding(source, input('tokens', 'int32'), 'embeddings.word_embeddings');
  const places = op('Gather', [copied(source, 'embeddings.position_embeddings.weight'), input('positions', 'int32')]);
  const firstType = weights.read('embeddings.token_type_embeddings.weight').subarray(0, NETWORK.width);
  const summed = op('Add', [op('Add', [words, places]), graph.weight([NETWORK.width], firstType)]);
  return layerNorm(source, summed, 'embeddings.LayerNorm');
}

/** XLM-RoBERTa in int8, in parts, so that the encoder and the reader share its large table of words. */
const GRAPHS: Record<string, (source: Source) => string> = {
  [NETWORK.words]: wordStates,
  [NETWORK.encoder]: (source) => blocks(plainSteps(source), source.graph.input('states', 'float32'), NETWORK.layers),
  [NETWORK.reader]: (source) => readerOver(source, adaptedSteps(source)).odds,
};

/** Fills `folder` with all that `loadNetwork` needs, so the publisher's files are not read again. */
export function writeNetwork(published: Published, folder: string): void {
  const unusable = (why: string): Error =>
    new SaysoError('model', `${published.weights} is damaged: ${why}. Delete it to fetch it again.`);
  const weights = openWeights(published.weights, unusable);
  try {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    for (const [file, build] of Object.entries(GRAPHS)) {
      const graph = createGraph(join(folder, file));
      graph.output('result', build({ graph, weights }));
      graph.save();
    }
  } finally {
    weights.close();
  }
  const { model } = JSON.parse(readFileSync(published.tokenizer, 'utf8'));
  writeFileSync(join(folder, NETWORK.pieces), packPieces(model.vocab), { flush: true });
}
