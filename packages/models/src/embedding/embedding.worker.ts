import { setImmediate } from 'node:timers/promises';
import { messageOf, SaysoError } from '#protocol/index';
import { onceItWorks } from '#runtime/promises';
import { serveWorker, type WorkerCall } from '#runtime/worker';
import { type Encode, encoderOver, loadExported } from './encoder.ts';
import type { EncoderPaths } from './fetch-encoder.ts';
import { loadNetwork } from './network.ts';
import { loadReader } from './reader.ts';
import type { Odds, Passage } from './reading.ts';

const urgent = new Set<Promise<unknown>>();

function explained(files: string): (error: unknown) => never {
  return (error) => {
    const advice = `Delete ${files}, and try again`;
    throw new SaysoError('model', `The embedding model cannot be loaded (${messageOf(error)}). ${advice}.`);
  };
}

const network = onceItWorks((folder: string) => loadNetwork(folder).catch(explained(folder)));
const reader = onceItWorks(async (folder: string) =>
  loadReader(folder, await network(folder)).catch(explained(folder)),
);
const encoder = onceItWorks(
  (paths: EncoderPaths): Promise<Encode> =>
    'folder' in paths
      ? network(paths.folder).then(encoderOver)
      : loadExported(paths).catch(explained(`${paths.graph} and the tokenizer files above it`)),
);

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
  read: async ({ folder, passage }: { folder: string; passage: Passage }): Promise<Odds> =>
    (await reader(folder))(passage),
};

export type EmbeddingWorker = typeof methods;
serveWorker(methods);
