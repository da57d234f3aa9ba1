import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { messageOf, SaysoError, tryOr } from '#protocol/index';
import { log, logFailure } from '#runtime/log';
import { parseAddress, parseClients } from './addresses.ts';
import { type Serving, serveConnection } from './connection.ts';

const MAX_CONNECTIONS = 64;
const LOG_AGAIN_MS = 60_000;

/** Takes the port at once, and serves the connections once the host is `started`. */
export async function listen(host: Serving, address: string, started: Promise<void>) {
  const sockets = new Set<Socket>();
  let loggedAt = -Infinity;

  function admit(socket: Socket): void {
    const { remoteAddress = '' } = socket.on('error', () => {});
    const isAllowed = parseClients(tryOr(() => host.settings().wyomingClients));
    if (!isAllowed?.(remoteAddress)) {
      if (Date.now() - loggedAt > LOG_AGAIN_MS) {
        log.warn('a Wyoming client was turned away, because wyomingClients does not name it');
        loggedAt = Date.now();
      }
      socket.destroy();
      return;
    }
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    started.then(() => serveConnection(host, socket)).catch(logFailure('a Wyoming connection failed'));
  }

  const server = createServer({ allowHalfOpen: true }, admit);
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(parseAddress(address)), 'listening').catch((error: unknown) => {
    throw new SaysoError(
      'refused',
      `Sayso cannot speak Wyoming on ${address} (${messageOf(error)}). Change SAYSO_WYOMING or the wyoming setting.`,
    );
  });
  server.on('error', logFailure('accepting a Wyoming connection failed')).unref();
  const { port } = server.address() as AddressInfo;
  log.info('the host speaks Wyoming', { port });

  return {
    port,
    async close(): Promise<void> {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}
