import { APICallError } from '@ai-sdk/provider';
import { z } from 'zod';
import { SaysoError } from '#protocol/errors';
import type { Endpoint } from './endpoint.ts';
import { diagnose, explainFailure } from './failures.ts';
import { parseJson } from './json-text.ts';

interface Sending {
  send: typeof fetch;
  signal: AbortSignal;
}

const TIMEOUT_MS = 15_000;
/** OpenAI's list, and those modelled on it, do not say what a model is for, so its name has to tell. */
const NOT_FOR_CHAT = /embed|rerank|moderation|whisper|transcribe|\btts\b|dall-e|\bimage\b|\bsora\b|realtime|\baudio\b/i;

const listSchema = z.union([
  z.object({ data: z.array(z.object({ id: z.string(), created: z.number().catch(0) })).nullable() }),
  z.object({ models: z.array(z.object({ name: z.string(), supportedGenerationMethods: z.array(z.string()) })) }),
]);

function headersFor({ api, key }: Endpoint): Record<string, string> {
  if (api === 'anthropic') return { 'x-api-key': key, 'anthropic-version': '2023-06-01' };
  if (api === 'google') return { 'x-goog-api-key': key };
  return key ? { authorization: `Bearer ${key}` } : {};
}

/** Reads from a model's server with its key. It fails as a call to the model does, so that the same explanations apply. */
export async function getJson(endpoint: Endpoint, url: string, { send, signal }: Sending): Promise<unknown> {
  const request = { url, requestBodyValues: undefined };
  const response = await send(url, { headers: headersFor(endpoint), redirect: 'manual', signal }).catch((cause) => {
    throw new APICallError({ ...request, message: '', cause: cause.cause ?? cause });
  });
  const responseBody = await response.text();
  if (response.ok) return parseJson(responseBody);
  throw new APICallError({ ...request, message: response.statusText, statusCode: response.status, responseBody });
}

/** The names of the models that the endpoint's key can chat with, the newest first where the server gives dates. */
export async function listModels(endpoint: Endpoint, send: typeof fetch, signal?: AbortSignal): Promise<string[]> {
  const query = { anthropic: '?limit=1000', google: '?pageSize=1000', chat: '', responses: '' }[endpoint.api];
  const limited = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]);
  const body = await getJson(endpoint, `${endpoint.url}/models${query}`, { send, signal: limited }).catch((error) => {
    signal?.throwIfAborted();
    if (diagnose(error).kind !== 'no-endpoint') throw explainFailure(error, endpoint);
  });
  const { data: list } = listSchema.safeParse(body);
  if (!list) {
    const advice = "check the base URL, which usually ends in /v1, or type the model's name";
    throw new SaysoError('model', `The model server at ${endpoint.url} has no list of models: ${advice}.`);
  }
  const names =
    'data' in list
      ? (list.data ?? []).toSorted((a, b) => b.created - a.created).map(({ id }) => id)
      : list.models
          .filter(({ supportedGenerationMethods }) => supportedGenerationMethods.includes('generateContent'))
          .map(({ name }) => name.replace(/^models\//, ''));
  return [...new Set(names)].filter((name) => !NOT_FOR_CHAT.test(name));
}
