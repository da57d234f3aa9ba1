import { readFileSync } from 'node:fs';
import { Tokenizer } from '@huggingface/tokenizers';
import { ort } from '../onnx.ts';
import CENTRE from './centre.json' with { type: 'json' };
import type { ExportedPaths } from './fetch-encoder.ts';
import { type Network, openSession, shortened } from './network.ts';
import { addScaled, unit } from './vector.ts';

export type Encode = (text: string) => Promise<Float32Array>;

const readJson = (path: string): object => JSON.parse(readFileSync(path, 'utf8'));

/**
 * The model's own vectors all point much the same way. Less their mean, unrelated texts have a cosine near 0, as they do
 * with other encoders, and a vector's signs say something about its text.
 */
export function encoderOver(network: Network): Encode {
  const centre = Float32Array.from(CENTRE);
  return async (text) => unit(addScaled(await network.summarise(text), centre, -1));
}

export async function loadExported(paths: ExportedPaths): Promise<Encode> {
  const tokenizer = new Tokenizer(readJson(paths.tokenizer), readJson(paths.tokenizerConfig));
  const session = await openSession(paths.graph);
  return async (text) => {
    const ids = shortened(tokenizer.encode(text).ids);
    const inputs: Record<string, number[]> = { input_ids: ids, attention_mask: ids.map(() => 1) };
    const feeds = session.inputNames.map((name) => [
      name,
      new ort.Tensor('int64', BigInt64Array.from(inputs[name] ?? ids.map(() => 0), BigInt), [1, ids.length]),
    ]);
    const [output] = Object.values(await session.run(Object.fromEntries(feeds)));
    const states = output?.data as Float32Array;
    const sum = new Float32Array(states.length / ids.length);
    for (let at = 0; at < states.length; at += sum.length) addScaled(sum, states.subarray(at, at + sum.length), 1);
    return unit(sum);
  };
}
