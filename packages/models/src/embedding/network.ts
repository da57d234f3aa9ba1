import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { InferenceSession, Tensor } from 'onnxruntime-common';
import { ort } from '../onnx.ts';
import { NETWORK } from './model-files.ts';
import { openPieces } from './pieces.ts';
import { unit } from './vector.ts';

/** It bounds how long background work can hold up a request. */
const MAX_TOKENS = 128;
/** RoBERTa counts positions from after its padding token. */
const FIRST_POSITION = 2;

/** The last token closes the sequence, so it stays. */
export const shortened = (ids: number[]): number[] => ids.toSpliced(MAX_TOKENS - 1, ids.length - MAX_TOKENS);

/** The default model. */
export interface Network {
  tokenize(text: string): number[];
  /** The states that go into the first block, for rows of tokens that are equally long. */
  lookUp(rows: number[][]): Promise<Tensor>;
  /** The last state of the text's opening token, at length one. */
  summarise(text: string): Promise<Float32Array>;
}

/** With one thread there is no pool to spin, and the other cores stay free for speech. */
export const openSession = (path: string): Promise<InferenceSession> =>
  ort.InferenceSession.create(path, { intraOpNumThreads: 1, interOpNumThreads: 1, logSeverityLevel: 3 });

/**
 * It reads one text a run: dynamic int8 scales activations by their range over the whole batch, so a batch would make
 * each result depend on its neighbours.
 */
export async function loadNetwork(folder: string): Promise<Network> {
  const tokenize = openPieces(readFileSync(join(folder, NETWORK.pieces)));
  const words = await openSession(join(folder, NETWORK.words));
  const encoder = await openSession(join(folder, NETWORK.encoder));
  async function lookUp(rows: number[][]): Promise<Tensor> {
    const positions = Int32Array.from(rows[0] ?? [], (_, index) => FIRST_POSITION + index);
    const tokens = new ort.Tensor(Int32Array.from(rows.flat()), [rows.length, positions.length]);
    return (await words.run({ tokens, positions: new ort.Tensor(positions) })).result as Tensor;
  }
  return {
    tokenize,
    lookUp,
    async summarise(text) {
      const { result } = await encoder.run({ states: await lookUp([shortened(tokenize(text))]) });
      return unit(((result as Tensor).data as Float32Array).subarray(0, NETWORK.width));
    },
  };
}
