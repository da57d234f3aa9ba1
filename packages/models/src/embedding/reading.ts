import type { Tensor } from 'onnxruntime-common';
import { ort } from '../onnx.ts';
import type { Network } from './network.ts';

/** A request, alone or with one sentence of its reply and the sentence before that. */
export interface Passage {
  request: string;
  before?: string;
  sentence?: string;
}

/** What is read: that the sentence claims an action, that it declines one, and that the request asks for one. */
export const HEADS = ['claims', 'declines', 'action'] as const;
export type Odds = Record<(typeof HEADS)[number], number>;

/** Of a longer part, both ends are read. */
const MOST_TOKENS = { request: 40, before: 20, sentence: 120 };

/** A passage's tokens, and how many of the last belong to the part that is asked about. */
export interface Tokens {
  ids: number[];
  asked: number;
}

export function tokensOf({ tokenize }: Network, passage: Passage): Tokens {
  const parts = (['request', 'before', 'sentence'] as const).flatMap((part) => {
    const text = passage[part];
    if (text === undefined) return [];
    const ids = tokenize(text.replace(/\s+/g, ' ').replaceAll('’', "'"));
    return [ids.toSpliced(MOST_TOKENS[part] / 2, ids.length - MOST_TOKENS[part])];
  });
  return { ids: parts.flat(), asked: parts.at(-1)?.length ?? 0 };
}

/** The reader's inputs for passages of one length, but for its weights. */
export async function feedsOf({ lookUp }: Network, rows: Tokens[]): Promise<Record<string, Tensor>> {
  const shares = rows.flatMap(({ ids, asked }) => ids.map((_, at) => (at >= ids.length - asked ? 1 / asked : 0)));
  return {
    states: await lookUp(rows.map(({ ids }) => ids)),
    pool: new ort.Tensor(Float32Array.from(shares), [rows.length, 1, shares.length / rows.length]),
  };
}
