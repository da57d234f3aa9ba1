import { SaysoError } from '#protocol/index';
import { SUBPROTOCOL, tokenSubprotocol } from '#protocol/transport';
import type { Connect } from './client.ts';

/** Connects with the platform's own WebSocket. */
export function overWebSocket({ url, token }: { url: string; token: string }): Connect {
  return (query, use) =>
    new Promise((resolve, reject) => {
      const socket = new WebSocket(new URL(`/ws${query}`, url.replace(/^http/, 'ws')), [
        SUBPROTOCOL,
        tokenSubprotocol(token),
      ]);
      socket.onopen = () => resolve(use(socket));
      // A WebSocket does not say why it was refused, so ask over HTTP whether it was the token.
      // A header cannot hold every character. Any other token is refused too, which still shows that the host is up.
      const authorization = `Bearer ${token.replace(/[^ -~]/g, '?')}`;
      socket.onerror = () =>
        fetch(new URL('/api/session.list', url), { method: 'POST', headers: { authorization } })
          .then(({ status }) =>
            status === 401 ? new SaysoError('refused', 'The host refused the token.') : new Error('no socket'),
          )
          .then(reject, reject);
    });
}
