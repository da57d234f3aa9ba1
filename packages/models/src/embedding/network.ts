import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { InferenceSession } from 'onnxruntime-common';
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

/** For each layer, the states of a text's tokens end to end. */
export type Network = (text: string) => Promise<Float32Array[]>;

/** With one thread there is no pool to spin, and the other cores stay free for speech. */
export const openSession = (path: string): Promise<InferenceSession> =>
  ort.InferenceSession.create(path, { intraOpNumThreads: 1, interOpNumThreads: 1, logSeverityLevel: 3 });

/**
 * The default model. It reads one text a run: dynamic int8 scales activations by their range over the whole batch, so a
 * batch would make each result depend on its neighbours.
 */
export async function loadNetwork(folder: string): Promise<Network> {
  const tokenize = openPieces(readFileSync(join(folder, NETWORK.pieces)));
  const session = await openSession(join(folder, NETWORK.graph));
  return async (text) => {
    const ids = Int32Array.from(shortened(tokenize(text)));
    const outputs = await session.run({
      tokens: new ort.Tensor(ids, [1, ids.length]),
      positions: new ort.Tensor(ids.map((_, index) => FIRST_POSITION + index)),
    });
    return session.outputNames.map((name) => outputs[name]?.data as Float32Array);
  };
}

/** The model sums a text up in the last state of its opening token. */
export const summaryOf = (layers: Float32Array[]): Float32Array =>
  unit((layers.at(-1) as Float32Array).subarray(0, NETWORK.width));
