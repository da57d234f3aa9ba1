import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGraph } from '#models/graph/onnx-graph';
import { joinSamples } from '../audio/samples.ts';
import { loadEncoder } from './encoder.ts';
import { buildDecoder, buildEncoder } from './graphs.ts';
import type { Published } from './publisher.ts';
import { sampleSilence, silentWindow } from './silence.ts';

/** The content of `model.json`. */
export type ModelFacts = Pick<Published, 'config' | 'pieces'>;

/** Fills `folder` with all that `loadNetwork` needs, so the publisher's files are not read again. */
export async function writeOnnx({ config, pieces, tokenizerPath, weights }: Published, folder: string): Promise<void> {
  buildEncoder({ graph: createGraph(join(folder, 'encoder.onnx')), weights }, config);
  buildDecoder({ graph: createGraph(join(folder, 'decoder.onnx')), weights }, config);
  writeFileSync(join(folder, 'model.json'), JSON.stringify({ config, pieces } satisfies ModelFacts), { flush: true });
  copyFileSync(tokenizerPath, join(folder, 'tokenizer.json'));

  const encoder = await loadEncoder({ folder, threads: 1, width: config.d_model, silence: new Float32Array() });
  const encoded = await encoder.run(silentWindow(), config.max_source_positions);
  await encoder.release();
  writeFileSync(join(folder, 'silence.f32'), joinSamples(Object.values(encoded).map(sampleSilence)), { flush: true });
}
