import type { z } from 'zod';
import { refuse, tryOr } from '#protocol/index';
import { say } from './replies.ts';

export const SERVICE_TIMEOUT_MS = 15_000;
const MAX_BODY_BYTES = 10_000_000;

/** A body after decompression, or a refusal as soon as it is too large. */
export async function readBody(body: AsyncIterable<Uint8Array> | null, language: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_BODY_BYTES) refuse(say(language, 'too_large', { megabytes: MAX_BODY_BYTES / 1e6 }));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** What a tool's call passes on to a service. */
export interface Caller {
  signal: AbortSignal;
  /** The language that a failure is told in. */
  language: string;
}

interface Query<Answer> extends Caller {
  /** What the user calls it, such as "the weather service". */
  service: string;
  /** Its own query, such as a key, is kept. */
  base: string;
  path: string;
  params: Record<string, string | number>;
  headers?: Record<string, string>;
  answer: z.ZodType<Answer>;
  /** What to do about an HTTP status. */
  advice?: Record<number, string>;
}

/** Asks a service that the user configured. It follows no redirect, and a failure never quotes the service. */
export async function askService<Answer>(query: Query<Answer>): Promise<Answer> {
  const { service, base, path, params, headers, answer, advice, signal, language } = query;
  const url = new URL(base);
  url.pathname = url.pathname.replace(/\/$/, '').replace(new RegExp(`${path}$`), '') + path;
  for (const [name, value] of Object.entries(params)) url.searchParams.set(name, String(value));
  const response = await fetch(url, {
    headers: { accept: 'application/json', ...headers },
    redirect: 'manual',
    signal,
  }).catch(() => refuse(say(language, 'unreachable', { service })));
  const text = (await readBody(response.body, language)).toString();
  const { ok, status } = response;
  if (!ok) refuse(`${say(language, 'bad_status', { status, service })} ${advice?.[status] ?? ''}`.trim());
  const understood = tryOr(() => answer.parse(JSON.parse(text)));
  return understood ?? refuse(say(language, 'bad_answer', { service }));
}
