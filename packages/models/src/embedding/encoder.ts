import { readFileSync } from 'node:fs';
import { Tokenizer } from '@huggingface/tokenizers';
import { ort } from '../onnx.ts';
import { addScaled, unit } from './vector.ts';

export interface EncoderPaths {
  graph: string;
  tokenizer: string;
  tokenizerConfig: string;
}

export type Encode = (text: string) => Promise<Float32Array>;

/** The length that these encoders are trained on. It also bounds how long background work can hold up a request. */
const MAX_TOKENS = 128;

const readJson = (path: string): object => JSON.parse(readFileSync(path, 'utf8'));

/**
 * Encodes one text a run. Dynamic int8 scales activations by their range over the whole batch, so a batch would make
 * each vector depend on its neighbours.
 */
export async function loadEncoder(paths: EncoderPaths): Promise<Encode> {
  const tokenizer = new Tokenizer(readJson(paths.tokenizer), readJson(paths.tokenizerConfig));
  // With one thread there is no pool to spin, and the other cores stay free for speech.
  const session = await ort.InferenceSession.create(paths.graph, { intraOpNumThreads: 1, interOpNumThreads: 1 });

  return async (text) => {
    const { ids } = tokenizer.encode(text);
    // The last token closes the sequence, so it stays.
    if (ids.length > MAX_TOKENS) ids.splice(MAX_TOKENS - 1, ids.length - MAX_TOKENS);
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
