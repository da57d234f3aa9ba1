import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** `cut` closes every connection. `silent` keeps them open, and passes nothing on any of them ever again. */
export type Link = 'up' | 'cut' | 'silent';

/** A loopback proxy in front of a test's own database, which stands in for a network that fails. */
export async function startProxy(target: string): Promise<{ url: string; set(link: Link): void; close(): void }> {
  const { hostname, port } = new URL(target);
  const sockets = new Set<Socket>();
  const kept = (socket: Socket): Socket => {
    sockets.add(socket);
    return socket.on('error', () => {}).on('close', () => sockets.delete(socket));
  };
  let link: Link = 'up';

  const server = createServer({ allowHalfOpen: true }, (client) => {
    kept(client);
    if (link === 'cut') client.destroy();
    if (link === 'up') client.pipe(kept(connect(Number(port || 5432), hostname))).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function set(next: Link): void {
    link = next;
    for (const socket of sockets) {
      if (link === 'cut') socket.destroy();
      if (link === 'silent') socket.unpipe();
    }
  }
  return {
    url: Object.assign(new URL(target), { hostname: '127.0.0.1', port: (server.address() as AddressInfo).port }).href,
    set,
    close() {
      set('cut');
      server.close();
    },
  };
}
