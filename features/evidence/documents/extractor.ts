import { createQueue } from '#runtime/promises';
import { startWorker } from '#runtime/worker';
import type { DocumentsWorker } from './documents.worker.ts';
import type { DocumentFormat } from './extract.ts';

/** A small file can unpack into gigabytes. */
const HEAP_MEGABYTES = 768;
const EXTRACT_TIMEOUT_MS = 60_000;

export type Extractor = ReturnType<typeof createExtractor>;

/** Parses on a thread of its own, so that a document which hangs or exhausts its parser costs only itself. */
export function createExtractor() {
  const worker = startWorker<DocumentsWorker>('documents', undefined, { heapMegabytes: HEAP_MEGABYTES });
  const inTurn = createQueue();
  const closing = new AbortController();
  return {
    extract: (format: DocumentFormat, bytes: Uint8Array) =>
      inTurn(async () => {
        closing.signal.throwIfAborted();
        try {
          return await worker.call('extract', { format, bytes }, { signal: AbortSignal.timeout(EXTRACT_TIMEOUT_MS) });
        } catch {
          await worker.close();
          closing.signal.throwIfAborted();
          return { cause: 'oversized' };
        }
      }),
    close() {
      closing.abort();
      return worker.close();
    },
  };
}
