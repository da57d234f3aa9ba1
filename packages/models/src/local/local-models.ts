import { statSync } from 'node:fs';
import type { LanguageModelV4 } from '@ai-sdk/provider';
import { startWorker, type WorkerHandle } from '#runtime/worker';
import { USUAL_CONTEXT_TOKENS } from '../context-tokens.ts';
import type { FetchOptions } from '../files.ts';
import { localLanguageModel } from './language-model.ts';
import type { LlamaApi } from './llama.worker.ts';
import type { EngineSettings } from './messages.ts';
import { fetchWeights } from './weights.ts';

export interface LocalModels {
  open(
    settings: { localModel: string; contextTokens?: number },
    options?: Omit<FetchOptions, 'modelsDir'>,
  ): Promise<{ model: LanguageModelV4; contextTokens: number; tooSmallToJudge: boolean }>;
  close(): Promise<void>;
}

/** On a CPU, a longer prompt takes too long to read for conversation. */
/** About 350 million parameters at eight bits. The file's size is known without loading the model. */
const MIN_JUDGE_BYTES = 390_000_000;

/** Each model loads on its first call, and stays in memory until `close`. */
export function createLocalModels(modelsDir: string): LocalModels {
  const workers = new Map<string, WorkerHandle<LlamaApi>>();
  const closing = new AbortController();

  function workerFor(settings: EngineSettings): WorkerHandle<LlamaApi> {
    closing.signal.throwIfAborted();
    const id = JSON.stringify(settings);
    const worker = workers.get(id) ?? startWorker<LlamaApi>('llama', settings);
    workers.set(id, worker);
    return worker;
  }

  return {
    async open({ localModel, contextTokens = USUAL_CONTEXT_TOKENS.embedded }, options) {
      const modelPath = await fetchWeights(localModel, { ...options, modelsDir });
      const model = localLanguageModel(localModel, (request, { signal, onEvent }) =>
        workerFor({ modelPath, contextTokens }).call('answer', request, {
          signal: AbortSignal.any([closing.signal, ...(signal ? [signal] : [])]),
          onEvent,
        }),
      );
      return { model, contextTokens, tooSmallToJudge: statSync(modelPath).size < MIN_JUDGE_BYTES };
    },
    async close() {
      closing.abort();
      const open = [...workers.values()];
      workers.clear();
      await Promise.all(open.map((worker) => worker.call('unload', undefined).finally(() => worker.close())));
    },
  };
}
