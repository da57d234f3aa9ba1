import { workerData } from 'node:worker_threads';
import { serveWorker, type WorkerCall } from '#runtime/worker';
import { answer } from './answer.ts';
import { type Engine, loadEngine } from './engine.ts';
import type { Delta, EngineSettings, LocalRequest, Outcome, TokenCounts } from './messages.ts';

let engine: Engine | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Calls take turns: side by side they would share the same cores and finish no sooner. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

const api = {
  answer: (request: LocalRequest, { signal, emit }: WorkerCall<Delta>): Promise<Outcome & { counts: TokenCounts }> =>
    inTurn(async () => {
      signal.throwIfAborted();
      engine ??= await loadEngine(workerData as EngineSettings);
      const counts = { input: 0, cached: 0, output: 0 };
      return { ...(await answer({ engine, request, counts, signal, emit })), counts };
    }),
  /** Ending the thread alone would leave the model's memory allocated. */
  unload: (_: undefined): Promise<void> => inTurn(async () => engine?.llama.dispose()),
};

export type LlamaApi = typeof api;
serveWorker(api);
