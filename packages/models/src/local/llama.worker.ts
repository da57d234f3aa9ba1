import { workerData } from 'node:worker_threads';
import { createQueue } from '#runtime/promises';
import { serveWorker, type WorkerCall } from '#runtime/worker';
import { answer, promptOf } from './answer.ts';
import { type Engine, loadEngine, type Run } from './engine.ts';
import type { Delta, EngineSettings, LocalRequest, Outcome, TokenCounts } from './messages.ts';
import { readPrefix } from './prompt-cache.ts';

let engine: Engine | undefined;
/** Calls run one at a time: in parallel they would share the same cores and finish no sooner. */
const inTurn = createQueue();

async function begin(request: LocalRequest, signal: AbortSignal, emit: Run['emit']): Promise<Run> {
  signal.throwIfAborted();
  engine ??= await loadEngine(workerData as EngineSettings);
  return { engine, request, counts: { input: 0, cached: 0, output: 0 }, signal, emit };
}

const api = {
  /** The work that only a first call has: loading the model, and reading a prefix that was never saved. */
  prepare: (request: LocalRequest, { signal, emit }: WorkerCall<{ done: number; total: number }>): Promise<void> =>
    inTurn(async () => {
      const run = await begin(request, signal, () => {});
      if (request.prefix) await readPrefix(run, promptOf(run), (done, total) => emit({ done, total }));
    }),
  answer: (request: LocalRequest, { signal, emit }: WorkerCall<Delta>): Promise<Outcome & { counts: TokenCounts }> =>
    inTurn(async () => {
      const run = await begin(request, signal, emit);
      return { ...(await answer(run)), counts: run.counts };
    }),
  clear: (_: undefined): Promise<void> => inTurn(async () => engine?.clear()),
  /** Ending the thread alone would leave the model's memory allocated. */
  unload: (_: undefined): Promise<void> => inTurn(async () => engine?.llama.dispose()),
};

export type LlamaApi = typeof api;
serveWorker(api);
