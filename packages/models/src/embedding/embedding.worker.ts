import { setImmediate } from 'node:timers/promises';
import { messageOf, SaysoError } from '#protocol/index';
import { serveWorker, type WorkerCall } from '#runtime/worker';
import { type Encode, loadEncoder } from './encoder.ts';
import type { EncoderPaths } from './fetch-encoder.ts';

let loading: Promise<Encode> | undefined;
const urgent = new Set<Promise<unknown>>();

function encoder(paths: EncoderPaths): Promise<Encode> {
  loading ??= loadEncoder(paths).catch((error: unknown) => {
    loading = undefined;
    const files = 'folder' in paths ? paths.folder : `${paths.graph} and the tokenizer files above it`;
    const advice = `Delete ${files}, and try again`;
    throw new SaysoError('model', `The embedding model cannot be loaded (${messageOf(error)}). ${advice}.`);
  });
  return loading;
}

export interface Job {
  paths: EncoderPaths;
  texts: string[];
  background: boolean;
}

async function encodeAll({ paths, texts, background }: Job, signal: AbortSignal): Promise<Float32Array[]> {
  const encode = await encoder(paths);
  const vectors: Float32Array[] = [];
  for (const text of texts) {
    // A run blocks the thread, so other calls and aborts arrive only here.
    await setImmediate();
    while (background && urgent.size > 0) await Promise.allSettled(urgent);
    signal.throwIfAborted();
    vectors.push(await encode(text));
  }
  return vectors;
}

const methods = {
  embed(job: Job, { signal }: WorkerCall): Promise<Float32Array[]> {
    const work: Promise<Float32Array[]> = encodeAll(job, signal).finally(() => urgent.delete(work));
    if (!job.background) urgent.add(work);
    return work;
  },
};

export type EmbeddingWorker = typeof methods;
serveWorker(methods);
