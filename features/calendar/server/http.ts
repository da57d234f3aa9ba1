import { type Dispatcher, fetch } from 'undici';
import { SaysoError } from '#protocol/index';
import { type Login, sharesPassword } from './account.ts';

const MAX_REDIRECTS = 5;
export const MAX_MEGABYTES = 50;
const TIMEOUT_MS = 60_000;
/** After these, the request is known not to have arrived. */
const NOT_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|UND_ERR_CONNECT_TIMEOUT)$/;
const CERTIFICATE = /CERT|SSL|TLS|SIGNATURE/;

export type Cause =
  | 'unreachable'
  | 'certificate'
  | 'lost'
  | 'login'
  | 'oauth'
  | 'elsewhere'
  | 'status'
  | 'too_large'
  | 'too_many'
  | 'not_calendar';

/** It holds no words of the server's, and no part of an address but a host's name. `lost` may have been carried out. */
export class ServerProblem extends Error {
  constructor(
    readonly reason: Cause,
    readonly detail: string | number = '',
  ) {
    super(reason);
  }
}

export interface Answer {
  status: number;
  /** Where it came from, after redirects. */
  url: string;
  header(name: string): string | undefined;
  body: Buffer;
}

export type Send = (
  url: string,
  init?: { method?: string; headers?: Record<string, string>; body?: string },
) => Promise<Answer>;

export interface Reach {
  signal: AbortSignal;
  /** For a host that the user did not name, which may not be a private one. */
  guardedAgent(): Promise<Dispatcher>;
}

function problemOf(error: unknown): ServerProblem {
  if (error instanceof ServerProblem) return error;
  const { cause } = Object(error);
  if (cause instanceof SaysoError) return new ServerProblem('elsewhere');
  const code = String(cause?.code ?? '');
  if (CERTIFICATE.test(code)) return new ServerProblem('certificate', code);
  return new ServerProblem(NOT_CONNECTED.test(code) || cause?.message === 'bad port' ? 'unreachable' : 'lost', code);
}

async function bodyOf(stream: AsyncIterable<Uint8Array> | null): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of stream ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_MEGABYTES * 1e6) throw new ServerProblem('too_large', MAX_MEGABYTES);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Makes requests for an account. Its password goes only to its own server, and every failure is a `ServerProblem`. */
export function senderFor({ url: given, user, password = '' }: Login, { signal, guardedAgent }: Reach): Send {
  const basic = user && { authorization: `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}` };
  return async (address, { method = 'GET', headers, body } = {}) => {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
    let guarded: Dispatcher | undefined;
    try {
      let url = URL.parse(address);
      for (let redirects = 0; url && /^https?:$/.test(url.protocol) && redirects <= MAX_REDIRECTS; redirects++) {
        const isOwn = sharesPassword(given, url);
        if (!isOwn && (method !== 'GET' || user)) throw new ServerProblem('elsewhere', url.origin);
        if (!isOwn) guarded ??= await guardedAgent();
        const response = await fetch(url, {
          method,
          body,
          headers: { 'user-agent': 'Mozilla/5.0 (compatible; Sayso)', ...headers, ...basic },
          redirect: 'manual',
          signal: AbortSignal.any([signal, timeout.signal]),
          dispatcher: isOwn ? undefined : guarded,
        });
        const { status } = response;
        const header = (name: string): string | undefined => response.headers.get(name) ?? undefined;
        const answer = { status, url: url.href, header, body: await bodyOf(response.body) };
        const location = status >= 300 && status < 400 && header('location');
        if (status === 401)
          throw new ServerProblem(/^bearer(?!.*basic)/i.test(header('www-authenticate') ?? '') ? 'oauth' : 'login');
        if (!location) return answer;
        url = URL.parse(location, url.href);
      }
      throw new ServerProblem('elsewhere');
    } catch (error) {
      throw problemOf(error);
    } finally {
      clearTimeout(timer);
      await guarded?.destroy();
    }
  };
}

export const isOk = ({ status }: Pick<Answer, 'status'>): boolean => status >= 200 && status < 300;
