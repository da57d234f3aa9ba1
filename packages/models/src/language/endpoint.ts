import type { LanguageModelV4 } from '@ai-sdk/provider';
import { SaysoError } from '#protocol/errors';
import type { ModelSettings } from './types.ts';

/** Where a served model is, and the one key that may be sent there. */
export interface Endpoint {
  api: 'responses' | 'chat' | 'anthropic' | 'google';
  modelId: string;
  url: string;
  key: string;
  keyVariable: string;
  /** A server at the base URL, which is not a provider's own. */
  ownServer?: boolean;
}

const OPENAI = { url: 'https://api.openai.com/v1', keyVariable: 'OPENAI_API_KEY' };
const ANTHROPIC = { url: 'https://api.anthropic.com/v1', keyVariable: 'ANTHROPIC_API_KEY' };
const GOOGLE = { url: 'https://generativelanguage.googleapis.com/v1beta', keyVariable: 'GOOGLE_GENERATIVE_AI_API_KEY' };

export function chooseEndpoint(name: string, settings: ModelSettings): Endpoint {
  const { baseUrl, api } = settings;
  const modelId = name.replace(/^(anthropic|google):/, '');
  if (!modelId) throw new SaysoError('usage', `"${name}" needs a model's name after the colon.`);
  const hosted = (endpoint: Omit<Endpoint, 'modelId' | 'key'>, key: string | undefined): Endpoint => {
    if (key?.trim()) return { ...endpoint, modelId, key: checkedKey(key, endpoint.keyVariable) };
    throw new SaysoError(
      'model',
      `${new URL(endpoint.url).host} needs a key: set ${endpoint.keyVariable}, or save one in Settings.`,
    );
  };

  if (name.startsWith('anthropic:') || (!baseUrl && name.startsWith('claude-'))) {
    return hosted({ ...ANTHROPIC, api: 'anthropic' }, settings.anthropicKey);
  }
  if (name.startsWith('google:') || (!baseUrl && name.startsWith('gemini-'))) {
    return hosted({ ...GOOGLE, api: 'google' }, settings.googleKey);
  }
  if (!baseUrl) return hosted({ ...OPENAI, api: api ?? 'responses' }, settings.apiKey);
  const { keyVariable } = OPENAI;
  const key = checkedKey(settings.apiKey ?? '', keyVariable);
  const url = checkedUrl(baseUrl);
  return { api: api ?? 'chat', modelId, url, key, keyVariable, ownServer: url !== OPENAI.url };
}

/** The endpoint of the provider that the settings choose, whose model may be only a prefix, or not named yet. */
export function chooseProvider(settings: ModelSettings): Endpoint {
  return chooseEndpoint((settings.model ?? '').replace(/^(anthropic:|google:)?$/, '$1any'), settings);
}

/** Checked here because `fetch` quotes a header that it refuses. */
function checkedKey(key: string, variable: string): string {
  if (/^[ -~]*$/.test(key.trim())) return key.trim();
  throw new SaysoError('usage', `${variable} holds a character that no key has. Copy the key again.`);
}

/** The URL appears in errors, so it may not carry a secret. */
function checkedUrl(baseUrl: string): string {
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search) {
    return url.origin + url.pathname.replace(/\/$/, '');
  }
  throw new SaysoError('usage', 'OPENAI_BASE_URL must look like http://localhost:11434/v1, with no password or query.');
}

/** The URL and key are always given, even when empty: a provider reads `process.env` for any that is left out. */
export async function connect(endpoint: Endpoint, fetch: typeof globalThis.fetch): Promise<LanguageModelV4> {
  const { api, modelId, url, key } = endpoint;
  const options = { baseURL: url, apiKey: key, fetch };
  if (api === 'anthropic') return (await import('@ai-sdk/anthropic')).createAnthropic(options)(modelId);
  if (api === 'google') return (await import('@ai-sdk/google')).createGoogleGenerativeAI(options)(modelId);
  const { createOpenAI } = await import('@ai-sdk/openai');
  // Some servers refuse an empty bearer token, so without a key the header is dropped.
  const headers = key ? undefined : ({ Authorization: undefined } as unknown as Record<string, string>);
  const openai = createOpenAI({ ...options, headers });
  return api === 'responses' ? openai.responses(modelId) : openai.chat(modelId);
}
