import { availableParallelism } from 'node:os';
import { onceItWorks, untilAborted } from '#runtime/promises';
import { startWorker } from '#runtime/worker';
import type { Embedder, EmbedOptions } from '../embedder.ts';
import type { FetchOptions } from '../files.ts';
import type { EmbeddingWorker, Job } from './embedding.worker.ts';
import { fetchEncoder, fetchNetwork } from './fetch-encoder.ts';
import type { Read } from './reader.ts';

export { DEFAULT_EMBEDDING_MODEL, embeddingStatus } from './model-files.ts';

const CACHED_REQUESTS = 64;
/** More than the encoder reads, so that a huge text is neither copied nor tokenised. */
const MAX_CHARACTERS = 1500;
const MAX_THREADS = 4;
/** A smaller batch is not shared between threads, as it would finish before a second copy of the model had loaded. */
const MIN_TEXTS_TO_SHARE = 32;
const SPARE_IDLE_MS = 2000;

/**
 * Nothing is fetched or loaded until the first call; `embed([])` does both ahead of time. A text's vector depends on
 * that text alone. Callers share the vectors of recent requests, and must not change them. `read` uses the default
 * model whichever makes the vectors, because it was fitted to that one.
 */
export function createEmbedder(options: Omit<FetchOptions, 'signal'> & { model: string }): Embedder & { read: Read } {
  const { model } = options;
  const worker = startWorker<EmbeddingWorker>('embedding');
  const closing = new AbortController();
  const recent = new Map<string, Promise<Float32Array[]>>();
  const fetching = { ...options, signal: closing.signal };
  const encoderPaths = onceItWorks(() => fetchEncoder(model, fetching));
  const networkFolder = onceItWorks(() => fetchNetwork(fetching));

  let spares: (typeof worker)[] = [];
  let sharing = 0;
  let dismissal: NodeJS.Timeout | undefined;

  async function dismissSpares(): Promise<void> {
    await Promise.all(spares.splice(0).map((spare) => spare.close()));
  }

  async function share(job: Job, signal?: AbortSignal): Promise<Float32Array[]> {
    clearTimeout(dismissal);
    const count = Math.min(MAX_THREADS, availableParallelism());
    if (spares.length === 0) spares = Array.from({ length: count - 1 }, () => startWorker('embedding'));
    const shares = [worker, ...spares].map((thread, t) =>
      thread.call('embed', { ...job, texts: job.texts.filter((_, i) => i % count === t) }, { signal }),
    );
    sharing++;
    const vectors = await Promise.all(shares).finally(() => {
      if (--sharing === 0) dismissal = setTimeout(dismissSpares, SPARE_IDLE_MS).unref();
    });
    return job.texts.map((_, i) => vectors[i % count]?.[Math.floor(i / count)] as Float32Array);
  }

  async function encode(
    texts: string[],
    { background = false, parallel, signal }: EmbedOptions,
  ): Promise<Float32Array[]> {
    const paths = await encoderPaths();
    closing.signal.throwIfAborted();
    const job = { paths, texts, background };
    return parallel && texts.length >= MIN_TEXTS_TO_SHARE ? share(job, signal) : worker.call('embed', job, { signal });
  }

  function encodeRequest(text: string): Promise<Float32Array[]> {
    const known = recent.get(text);
    if (known) return known;
    const vectors = encode([text], {});
    vectors.catch(() => recent.delete(text));
    recent.set(text, vectors);
    if (recent.size > CACHED_REQUESTS) recent.delete(recent.keys().next().value as string);
    return vectors;
  }

  return {
    model,
    async embed(texts, options = {}) {
      const { background, signal } = options;
      signal?.throwIfAborted();
      const cut = texts.map((text) => text.slice(0, MAX_CHARACTERS));
      const work = cut.length === 1 && !background ? encodeRequest(cut[0] as string) : encode(cut, options);
      return untilAborted(work, signal);
    },
    async read(passage) {
      const folder = await networkFolder();
      closing.signal.throwIfAborted();
      return worker.call('read', { folder, passage });
    },
    async close() {
      closing.abort();
      await Promise.all([worker.close(), dismissSpares()]);
    },
  };
}
