import type { LanguageModelV4 } from '@ai-sdk/provider';
import { startWorker, type WorkerHandle } from '#runtime/worker';
import { USUAL_CONTEXT_TOKENS } from '../context-tokens.ts';
import type { FetchOptions } from '../files.ts';
import { localLanguageModel } from './language-model.ts';
import type { LlamaApi } from './llama.worker.ts';
import type { EngineSettings } from './messages.ts';
import { createPriority } from './priority.ts';
import { fetchWeights } from './weights.ts';

export interface OpenOptions extends Omit<FetchOptions, 'modelsDir'> {
  /** Wraps the work that only a first call has, such as loading the model, so that a deadline can leave it out. */
  whileLoading?(work: Promise<void>): Promise<void>;
  /** Nobody waits for its calls, so they give way to all others. Their text must not be streamed. */
  yields?: boolean;
}

export interface LocalModels {
  open(
    settings: { localModel: string; contextTokens?: number },
    options?: OpenOptions,
  ): Promise<{ model: LanguageModelV4; contextTokens: number }>;
  /** Drops every prompt that is cached in memory. */
  clear(): Promise<void>;
  close(): Promise<void>;
}

const READING = 'The language model is reading its instructions, which it does once';

/** Each model loads on its first call, and stays in memory until `close`. */
export function createLocalModels({ modelsDir, prefixDir }: { modelsDir: string; prefixDir?: string }): LocalModels {
  const workers = new Map<string, WorkerHandle<LlamaApi>>();
  const closing = new AbortController();
  const priority = createPriority();

  function workerFor(settings: EngineSettings): WorkerHandle<LlamaApi> {
    closing.signal.throwIfAborted();
    const id = JSON.stringify(settings);
    const worker = workers.get(id) ?? startWorker<LlamaApi>('llama', settings);
    workers.set(id, worker);
    return worker;
  }

  return {
    async open({ localModel, contextTokens = USUAL_CONTEXT_TOKENS.embedded }, options = {}) {
      const { onProgress, whileLoading = (work) => work } = options;
      const modelPath = await fetchWeights(localModel, { ...options, modelsDir });
      const model = localLanguageModel(localModel, async (request, call) => {
        const worker = workerFor({ modelPath, contextTokens, prefixDir });
        const onEvent = (progress: { done: number; total: number }): void =>
          onProgress?.({ ...progress, label: READING, unit: 'items' });
        return priority[options.yields ? 'yielding' : 'first'](
          async (signal) => {
            await whileLoading(worker.call('prepare', request, { signal, onEvent }));
            return worker.call('answer', request, { signal, onEvent: call.onEvent });
          },
          AbortSignal.any([closing.signal, ...(call.signal ? [call.signal] : [])]),
        );
      });
      return { model, contextTokens };
    },
    async clear() {
      await Promise.all([...workers.values()].map((worker) => worker.call('clear', undefined)));
    },
    async close() {
      closing.abort();
      const open = [...workers.values()];
      workers.clear();
      await Promise.all(open.map((worker) => worker.call('unload', undefined).finally(() => worker.close())));
    },
  };
}
