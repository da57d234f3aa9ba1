import { join } from 'node:path';
import { ort } from '../onnx.ts';
import { NETWORK } from './model-files.ts';
import { type Network, openSession } from './network.ts';
import WEIGHTS from './reader-weights.json' with { type: 'json' };
import { feedsOf, HEADS, type Odds, type Passage, tokensOf } from './reading.ts';

export type Read = (passage: Passage) => Promise<Odds>;

/** The default model's first blocks, adapted by `scripts/fit-claims.ts` to read what a sentence does. */
export async function loadReader(folder: string, network: Network): Promise<Read> {
  const session = await openSession(join(folder, NETWORK.reader));
  const weights = Object.fromEntries(
    WEIGHTS.map(({ name, shape, step, levels }) => {
      const values = Float32Array.from(new Int8Array(Buffer.from(levels, 'base64')), (level) => level * step);
      return [name, new ort.Tensor(values, shape)];
    }),
  );
  return async (passage) => {
    const { result } = await session.run({ ...weights, ...(await feedsOf(network, [tokensOf(network, passage)])) });
    return Object.fromEntries(HEADS.map((head, index) => [head, result?.data[index]])) as Odds;
  };
}
