import type { LanguageModelV4 } from '@ai-sdk/provider';
import { extractReasoningMiddleware, wrapLanguageModel } from 'ai';
import { Agent, fetch as undiciFetch } from 'undici';
import { createLocalModels, type OpenOptions } from '../local/local-models.ts';
import { chooseEndpoint, chooseProvider } from './endpoint.ts';
import { explainFailure } from './failures.ts';
import { listModels } from './model-list.ts';
import { heedingRetryAfter } from './retry-after.ts';
import { openServedModel, type ServedModel } from './served.ts';
import type { ModelSettings, ResolvedModel } from './types.ts';
import { withWrittenCalls } from './written-calls/middleware.ts';

export { isTransient } from './failures.ts';
export { withoutReasoning } from './reasoning.ts';
export type { ModelSettings, ResolvedModel } from './types.ts';

export interface LanguageModels {
  /** Asks a server at the base URL how much its model can read. For the embedded one it fetches the weights, which load on the first call. */
  resolve(settings: ModelSettings, options?: OpenOptions): Promise<ResolvedModel>;
  /** The models of the provider that the settings choose. Their `model` may be unset, or only `anthropic:` or `google:`. */
  list(settings: ModelSettings, signal?: AbortSignal): Promise<string[]>;
  /** Drops the prompts that the embedded model has cached in memory. */
  clear(): Promise<void>;
  close(): Promise<void>;
}

/** Longer than a pause in conversation, so that a turn does not wait for a TLS handshake. */
const KEEP_ALIVE_MS = 120_000;

globalThis.AI_SDK_LOG_WARNINGS = false;

export const isEmbedded = ({ model }: Pick<ModelSettings, 'model'>): boolean => !model || model === 'local';

function withPlainText(model: LanguageModelV4): LanguageModelV4 {
  return wrapLanguageModel({ model, middleware: [withWrittenCalls, extractReasoningMiddleware({ tagName: 'think' })] });
}

/** `fetch` replaces the network, for tests of providers whose address is fixed. */
export function createLanguageModels(options: {
  modelsDir: string;
  prefixDir?: string;
  fetch?: typeof fetch;
}): LanguageModels {
  const dispatcher = new Agent({ keepAliveTimeout: KEEP_ALIVE_MS });
  const warmFetch = (url: string, init: object): unknown => undiciFetch(url, { ...init, dispatcher });
  const send = heedingRetryAfter(options.fetch ?? (warmFetch as typeof fetch));
  const localModels = createLocalModels(options);
  // One object for each endpoint, so that what is learned about a server can be kept with it.
  const served = new Map<string, Promise<ServedModel>>();

  return {
    async resolve(settings, fetchOptions) {
      const { model: name, reasoning } = settings;
      if (!name || name === 'local') {
        const { model, contextTokens } = await localModels.open(settings, fetchOptions);
        return {
          name: settings.localModel,
          local: true,
          small: true,
          contextTokens,
          call: { model: withPlainText(model), reasoning, maxRetries: 0 },
          explain: (error) => explainFailure(error),
        };
      }

      const endpoint = chooseEndpoint(name, settings);
      const id = JSON.stringify(endpoint);
      const opening = served.get(id) ?? openServedModel(endpoint, send);
      served.set(id, opening);
      const { model, contextTokens, takesTools } = await opening;
      // Chat Completions stores nothing unless asked to, and some compatible servers refuse the field. The SDK asks for
      // a summary of any reasoning, which OpenAI refuses to an organisation that it has not verified.
      const providerOptions =
        endpoint.api === 'responses' ? { openai: { store: false, reasoningSummary: null } } : undefined;
      return {
        name,
        local: false,
        small: !(await takesTools()),
        contextTokens: settings.contextTokens ?? (await contextTokens()),
        call: { model, providerOptions, reasoning, maxRetries: 0 },
        explain: (error) => explainFailure(error, endpoint),
      };
    },
    list: async (settings, signal) => listModels(chooseProvider(settings), send, signal),
    clear: localModels.clear,
    async close() {
      await Promise.all([dispatcher.destroy(), localModels.close()]);
    },
  };
}
