import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Endpoint } from '../endpoint.ts';
import { getJson } from '../model-list.ts';

/** What a server says about one of its models. */
export interface Traits {
  contextTokens?: number;
  takesTools: boolean;
}

const TIMEOUT_MS = 3000;
/** Short, because Ollama knows a model's context only once it has loaded it, and a server may be restarted. */
const FRESH_MS = 30_000;

const tokens = z.int().positive().optional().catch(undefined);
/** vLLM, OpenRouter and Groq each have their own name for the context. */
const listSchema = z.object({
  data: z.array(z.object({ id: z.string(), max_model_len: tokens, context_length: tokens, context_window: tokens })),
});
const ollamaSchema = z.object({ models: z.array(z.object({ name: z.string(), context_length: tokens })) });
const llamaCppSchema = z.object({
  default_generation_settings: z.object({ n_ctx: tokens }),
  chat_template_caps: z.object({ supports_tools: z.boolean(), supports_tool_calls: z.boolean() }).partial().optional(),
});

async function readTraits(endpoint: Endpoint, send: typeof fetch): Promise<Traits> {
  const { url, modelId } = endpoint;
  const root = url.replace(/\/v1$/, '');
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  // Each kind of server answers one of these at most. A server that is down is reported by the call that follows.
  const read = <T>(address: string, schema: z.ZodType<T>): Promise<T | undefined> =>
    getJson(endpoint, address, { send, signal }).then(
      (body) => schema.safeParse(body).data,
      () => undefined,
    );
  const [list, ollama, llamaCpp] = await Promise.all([
    read(`${url}/models`, listSchema),
    read(`${root}/api/ps`, ollamaSchema),
    read(`${root}/props?model=${encodeURIComponent(modelId)}`, llamaCppSchema),
  ]);
  const listed = list?.data.find(({ id }) => id === modelId);
  const loaded = ollama?.models.find(({ name }) => name === modelId || name === `${modelId}:latest`);
  const template = llamaCpp?.chat_template_caps;
  return {
    contextTokens:
      llamaCpp?.default_generation_settings.n_ctx ??
      loaded?.context_length ??
      listed?.max_model_len ??
      listed?.context_length ??
      listed?.context_window,
    // llama.cpp accepts tools and earlier calls that the chat template has no place for, and leaves them out.
    takesTools: template?.supports_tools !== false && template?.supports_tool_calls !== false,
  };
}

/** Only the first call waits for the server. Later ones get its last answer, and renew that in the background. */
export function watchTraits(endpoint: Endpoint, send: typeof fetch): () => Promise<Traits> {
  const cache = new LRUCache<'traits', Traits>({
    max: 1,
    ttl: FRESH_MS,
    allowStale: true,
    async fetchMethod(_, earlier) {
      const traits = await readTraits(endpoint, send);
      return { ...traits, contextTokens: traits.contextTokens ?? earlier?.contextTokens };
    },
  });
  return () => cache.forceFetch('traits');
}
