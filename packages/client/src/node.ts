import { json } from 'node:stream/consumers';
import { type ClientOptions, WebSocket } from 'ws';
import { type Failure, SaysoError } from '#protocol/errors';
import type { Connect, Socket } from './client.ts';

/** Opens a socket with `ws`. When a host refuses it, the error is the host's own. */
export function openSocket(address: string, options: ClientOptions, use: (socket: Socket) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(address, { ...options, perMessageDeflate: false });
    socket.on('open', () => resolve(use(socket as unknown as Socket)));
    socket.on('error', reject);
    socket.on('unexpected-response', async (_request, response) => {
      const body = (await json(response).catch(() => undefined)) as { error?: Failure } | undefined;
      const { code = 'refused', message = `The server answered HTTP ${response.statusCode}.` } = body?.error ?? {};
      reject(new SaysoError(code, message));
      socket.terminate();
    });
  });
}

/** Connects from Node to a host at an `http:` or `https:` address. */
export function overNetwork({ url, token }: { url: string; token: string }): Connect {
  const options = { headers: { authorization: `Bearer ${token}` }, handshakeTimeout: 10_000 };
  return (query, use) => openSocket(new URL(`/ws${query}`, url).href, options, use);
}
