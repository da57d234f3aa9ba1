import type { TurnRequest, TurnResult } from '#protocol/index';
import { createAccess } from '#server/access';
import { listen } from '#server/listen';
import type { TestHost } from './host.ts';

const OWN_TOKEN = 'the-hosts-own-token';

/** The real HTTP server, over a host in this process. */
export async function serveInProcess({ host, overrides }: TestHost) {
  const access = createAccess(OWN_TOKEN, Promise.resolve(host.devices));
  const site = { host: '127.0.0.1' };
  const { url, close } = await listen({ port: 0, site, access, overrides, host: Promise.resolve(host) });

  /** A caller with this token, or with the host's own. */
  function as(token = OWN_TOKEN) {
    /** A GET if there is no body. */
    const post = (path: string, body?: unknown): Promise<Response> =>
      fetch(url + path, {
        method: body === undefined ? 'GET' : 'POST',
        headers: { authorization: `Bearer ${token}` },
        body: JSON.stringify(body),
      });
    async function call<Result>(method: string, params: object = {}): Promise<Result> {
      const response = await post(`/api/${method}`, params);
      if (!response.ok) throw new Error(await response.text());
      return (await response.json()) as Result;
    }
    const ask = async (text: string, request?: Partial<TurnRequest>): Promise<TurnResult> =>
      call('turn.wait', await call<object>('turn.submit', { text, ...request }));
    return { post, call, ask };
  }
  return { url, close, as, token: OWN_TOKEN };
}
