import { json } from 'node:stream/consumers';
import { type ClientOptions, WebSocket } from 'ws';
import { type Failure, SaysoError } from '#protocol/index';
import type { Connect, Socket } from './client.ts';

const UNTRUSTED = /^(DEPTH_ZERO_SELF_SIGNED_CERT|SELF_SIGNED_CERT_IN_CHAIN|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER))/;

/** Trying again will not make a certificate trusted. */
function explained(error: NodeJS.ErrnoException): Error {
  if (!UNTRUSTED.test(error.code ?? '')) return error;
  const advice = "If it is the host's own, set NODE_EXTRA_CA_CERTS to a copy of its tls/cert.pem.";
  return new SaysoError('refused', `The host's certificate is not trusted (${error.message}). ${advice}`);
}

/** Opens a socket with `ws`. When a host refuses it, the error is the host's own. */
export function openSocket(address: string, options: ClientOptions, use: (socket: Socket) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(address, { ...options, perMessageDeflate: false });
    socket.on('open', () => resolve(use(socket as unknown as Socket)));
    socket.on('error', (error) => reject(explained(error)));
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
