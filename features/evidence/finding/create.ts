import { resolve } from 'node:path';
import type { Embedder } from '#models/embedder';
import { untilAborted } from '#runtime/promises';
import { startWorker } from '#runtime/worker';
import type { Found } from '../protocol.ts';
import type { Finder } from './finder.ts';
import type { FindingWorker } from './finding.worker.ts';
import type { Places } from './root.ts';

interface FinderOptions extends Places {
  /** Asked at each use. It should give nothing unless the model is on disk, so that no query needs the network. */
  embedder?: () => Embedder | undefined;
}

/** With more files than this waiting for vectors, meaning would favour those that happen to have them. */
const MAX_WAITING_SHARE = 0.1;

/** Costs nothing until it is used. All reading, parsing and ranking happens on a worker. */
export function createFinder({ indexDir, home, embedder: currentEmbedder }: FinderOptions): Finder {
  const worker = startWorker<FindingWorker>('finding', { indexDir: resolve(indexDir), home });
  const closing = new AbortController();
  const embedding = new Map<string, Promise<void>>();
  let used = false;

  const call: typeof worker.call = (method, input, options) => {
    closing.signal.throwIfAborted();
    used = true;
    return worker.call(method, input, options);
  };

  async function embedAll(root: string, embedder: Embedder): Promise<void> {
    const { signal } = closing;
    let vectors: Float32Array[] | undefined;
    for (;;) {
      const texts = await call('exchange', { root, model: embedder.model, vectors });
      if (!texts) return;
      vectors = await embedder.embed(texts, { background: true, signal });
    }
  }

  function embedRoot(root: string, embedder: Embedder): Promise<void> {
    const work = embedding.get(root) ?? embedAll(root, embedder).finally(() => embedding.delete(root));
    embedding.set(root, work);
    return work;
  }

  return {
    async query({ roots, text, limit = 10, perFile = 3, nearest, signal }) {
      const embedder = currentEmbedder?.();
      const { wanted, waiting } = await call('prepare', { roots, model: embedder?.model }, { signal });
      let meaning: Found['meaning'] = !embedder ? 'off' : waiting > 0 ? 'pending' : 'used';
      let vector: Float32Array | undefined;
      if (embedder && wanted > 0 && waiting <= wanted * MAX_WAITING_SHARE) {
        // A model that does not load leaves a search by words.
        [vector] = await embedder.embed([text], { signal }).catch(() => []);
        if (!vector) meaning = 'off';
      }
      const result = await call('search', { roots, text, limit, perFile, nearest, vector }, { signal });
      // Work that fails is taken up again at the next query.
      if (embedder && waiting > 0) for (const root of roots) embedRoot(root, embedder).catch(() => {});
      return { ...result, meaning };
    },
    list: async ({ root, signal }) => call('list', { root }, { signal }),
    file: async ({ root, path, signal }) => call('file', { root, path }, { signal }),
    reopen: async ({ root, path, startLine, endLine, signal }) =>
      call('reopen', { root, path, startLine, endLine }, { signal }),
    textOf: async ({ name, bytes, signal }) => call('textOf', { name, bytes }, { signal }),
    async settle({ roots, signal }) {
      await call('prepare', { roots }, { signal });
      const embedder = currentEmbedder?.();
      if (embedder) await untilAborted(Promise.all(roots.map((root) => embedRoot(root, embedder))), signal);
    },
    forget: async ({ root }) => call('forget', { root }),
    async close() {
      if (closing.signal.aborted) return;
      closing.abort();
      if (used) await worker.call('close', undefined);
      await worker.close();
    },
  };
}
