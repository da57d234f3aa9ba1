import type { LanguageModelV4 } from '@ai-sdk/provider';
import { extractReasoningMiddleware, wrapLanguageModel } from 'ai';
import { Agent, fetch as undiciFetch } from 'undici';
import { USUAL_CONTEXT_TOKENS } from '../context-tokens.ts';
import type { FetchOptions } from '../files.ts';
import { createLocalModels } from '../local/local-models.ts';
import { chooseEndpoint, connect } from './endpoint.ts';
import { explainFailure } from './failures.ts';
import { heedingRetryAfter } from './retry-after.ts';
import type { ModelSettings, ResolvedModel } from './types.ts';

export { isTransient } from './failures.ts';
export { withoutReasoning } from './reasoning.ts';
export type { ModelSettings, ResolvedModel } from './types.ts';

export interface LanguageModels {
  /** Calls no served model. For the embedded one it fetches the weights, which load on the first call. */
  resolve(settings: ModelSettings, options?: Omit<FetchOptions, 'modelsDir'>): Promise<ResolvedModel>;
  close(): Promise<void>;
}

/** Longer than a pause in conversation, so that a turn does not wait for a TLS handshake. */
const KEEP_ALIVE_MS = 120_000;

globalThis.AI_SDK_LOG_WARNINGS = false;

function hidingReasoning(model: LanguageModelV4): LanguageModelV4 {
  return wrapLanguageModel({ model, middleware: extractReasoningMiddleware({ tagName: 'think' }) });
}

/** `fetch` replaces the network, for tests of providers whose address is fixed. */
export function createLanguageModels(options: { modelsDir: string; fetch?: typeof fetch }): LanguageModels {
  const dispatcher = new Agent({ keepAliveTimeout: KEEP_ALIVE_MS });
  const warmFetch = (url: string, init: object): unknown => undiciFetch(url, { ...init, dispatcher });
  const send = heedingRetryAfter(options.fetch ?? (warmFetch as typeof fetch));
  const localModels = createLocalModels(options.modelsDir);
  // One object for each endpoint, so that what is learned about a server can be kept with it.
  const served = new Map<string, LanguageModelV4>();

  return {
    async resolve(settings, fetchOptions) {
      const { model: name, reasoning } = settings;
      if (!name || name === 'local') {
        const { model, contextTokens, tooSmallToJudge } = await localModels.open(settings, fetchOptions);
        return {
          name: settings.localModel,
          local: true,
          tooSmallToJudge,
          contextTokens,
          call: { model: hidingReasoning(model), reasoning, maxRetries: 0 },
          explain: (error) => explainFailure(error),
        };
      }

      const endpoint = chooseEndpoint(name, settings);
      const id = JSON.stringify(endpoint);
      const model = served.get(id) ?? hidingReasoning(await connect(endpoint, send));
      served.set(id, model);
      // Chat Completions stores nothing unless asked to, and some compatible servers refuse the field.
      const providerOptions = endpoint.api === 'responses' ? { openai: { store: false } } : undefined;
      const ownServer = settings.baseUrl && (endpoint.api === 'chat' || endpoint.api === 'responses');
      return {
        name,
        local: false,
        contextTokens:
          settings.contextTokens ?? (ownServer ? USUAL_CONTEXT_TOKENS.ownServer : USUAL_CONTEXT_TOKENS.hosted),
        call: { model, providerOptions, reasoning, maxRetries: 0 },
        explain: (error) => explainFailure(error, endpoint),
      };
    },
    async close() {
      await Promise.all([dispatcher.destroy(), localModels.close()]);
    },
  };
}
