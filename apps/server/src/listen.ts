import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { messageOf, SaysoError, usageError } from '#protocol/index';
import { logFailure } from '#runtime/log';
import { reachableHost } from './addresses.ts';
import type { Tls } from './certificate.ts';
import { createRoutes, type RoutesOptions } from './routes.ts';

const MAX_CONNECTIONS = 4096;
/** These bound how long a request takes to arrive, and not how long its answer takes. */
const TIMEOUTS = { headersTimeout: 10_000, requestTimeout: 60_000, connectionsCheckingInterval: 5000 };
const HANDSHAKE_MS = 10_000;
const FAREWELL_MS = 1000;

function whyNot(error: unknown, { host, port }: { host: string; port: number }): SaysoError {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'EADDRINUSE')
    return new SaysoError('refused', `Port ${port} is taken by another program. Choose another with --port.`);
  if (code === 'EACCES') return new SaysoError('refused', `Port ${port} needs privileges. Choose one above 1023.`);
  return usageError(`Sayso cannot listen on ${host} (${messageOf(error)}). Give --host an address of this machine.`);
}

export async function listen({ port, tls, ...options }: RoutesOptions & { port: number; tls?: Tls }) {
  const { host, inContainer } = options.site;
  const routes = createRoutes(options);
  const server = tls
    ? createSecureServer({ ...TIMEOUTS, handshakeTimeout: HANDSHAKE_MS, cert: tls.cert, key: tls.key })
    : createServer(TIMEOUTS);
  const connections = new Set<Socket>();
  server.maxConnections = MAX_CONNECTIONS;
  server.on('request', routes.onRequest).on('upgrade', routes.onUpgrade);
  server.on('connection', (socket: Socket) => connections.add(socket.on('close', () => connections.delete(socket))));
  await once(server.listen({ port, host, backlog: MAX_CONNECTIONS }), 'listening').catch((error: unknown) => {
    throw whyNot(error, { host, port });
  });
  server.on('error', logFailure('accepting a connection failed'));

  return {
    url: `${tls ? 'https' : 'http'}://${inContainer ? '127.0.0.1' : reachableHost(host)}:${(server.address() as AddressInfo).port}`,
    /** Gives clients a moment to read what was sent, then drops them. */
    async close() {
      routes.closeSockets();
      const impatience = setTimeout(() => {
        for (const socket of connections) socket.destroy();
      }, FAREWELL_MS);
      await once(server.close(), 'close');
      clearTimeout(impatience);
    },
  };
}
