import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildDecoder, buildEncoder } from './graphs.ts';
import { createGraph } from './onnx-graph.ts';
import type { Published } from './publisher.ts';

/** The content of `model.json`. */
export type ModelFacts = Pick<Published, 'config' | 'pieces'>;

/** Fills `folder` with all that `loadNetwork` needs, so the publisher's files are not read again. */
export function writeOnnx({ config, pieces, tokenizerPath, weights }: Published, folder: string): void {
  buildEncoder({ graph: createGraph(join(folder, 'encoder.onnx')), weights }, config);
  buildDecoder({ graph: createGraph(join(folder, 'decoder.onnx')), weights }, config);
  writeFileSync(join(folder, 'model.json'), JSON.stringify({ config, pieces } satisfies ModelFacts), { flush: true });
  copyFileSync(tokenizerPath, join(folder, 'tokenizer.json'));
}
