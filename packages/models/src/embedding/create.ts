import { untilAborted } from '#runtime/promises';
import { startWorker } from '#runtime/worker';
import type { Embedder } from '../embedder.ts';
import { type FetchOptions, fetchModelFile } from '../files.ts';
import type { EmbeddingWorker } from './embedding.worker.ts';
import type { EncoderPaths } from './encoder.ts';
import { embeddingFiles } from './model-files.ts';

export { DEFAULT_EMBEDDING_MODEL, embeddingStatus } from './model-files.ts';

const CACHED_REQUESTS = 64;
/** More than the encoder reads, so that a huge text is neither copied nor tokenised. */
const MAX_CHARACTERS = 1500;

async function fetchEncoder(model: string, options: FetchOptions): Promise<EncoderPaths> {
  const files = embeddingFiles(model);
  return {
    tokenizerConfig: await fetchModelFile(files.tokenizerConfig, options),
    tokenizer: await fetchModelFile(files.tokenizer, options),
    graph: await fetchModelFile(files.graph, options),
  };
}

/**
 * Nothing is fetched or loaded until the first call; `embed([])` does both ahead of time. A text's vector depends on
 * that text alone. Callers share the vectors of recent requests, and must not change them.
 */
export function createEmbedder(options: Omit<FetchOptions, 'signal'> & { model: string }): Embedder {
  const { model } = options;
  const worker = startWorker<EmbeddingWorker>('embedding');
  const closing = new AbortController();
  const recent = new Map<string, Promise<Float32Array[]>>();
  let fetching: Promise<EncoderPaths> | undefined;

  async function encode(texts: string[], background: boolean, signal?: AbortSignal): Promise<Float32Array[]> {
    fetching ??= fetchEncoder(model, { ...options, signal: closing.signal }).catch((error: unknown) => {
      fetching = undefined;
      throw error;
    });
    const paths = await fetching;
    closing.signal.throwIfAborted();
    return worker.call('embed', { paths, texts, background }, { signal });
  }

  function encodeRequest(text: string): Promise<Float32Array[]> {
    const known = recent.get(text);
    if (known) return known;
    const vectors = encode([text], false);
    vectors.catch(() => recent.delete(text));
    recent.set(text, vectors);
    if (recent.size > CACHED_REQUESTS) recent.delete(recent.keys().next().value as string);
    return vectors;
  }

  return {
    model,
    async embed(texts, { background = false, signal } = {}) {
      signal?.throwIfAborted();
      const cut = texts.map((text) => text.slice(0, MAX_CHARACTERS));
      const work = cut.length === 1 && !background ? encodeRequest(cut[0] as string) : encode(cut, background, signal);
      return untilAborted(work, signal);
    },
    async close() {
      closing.abort();
      await worker.close();
    },
  };
}
