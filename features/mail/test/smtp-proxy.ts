import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { connect, createServer } from 'node:tls';
import type { MailServers } from './servers.ts';

/** Stands before the test's own Postfix, and cuts a connection at the point that `cutAt` names. */
export async function startSmtpProxy({ dir, ports, authority }: MailServers) {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(dir, name)));
  const state: { cutAt?: 'recipient' | 'acceptance' } = {};
  const server = createServer({ key, cert }, (client) => {
    const postfix = connect({ host: '127.0.0.1', port: ports.smtps, ca: authority });
    const cut = (): void => void [client, postfix].map((socket) => socket.destroy());
    for (const socket of [client, postfix]) socket.on('error', cut).on('close', cut);
    client.on('data', (data) =>
      state.cutAt === 'recipient' && data.includes('RCPT TO') ? cut() : postfix.write(data),
    );
    postfix.on('data', (data) =>
      state.cutAt === 'acceptance' && data.includes('queued as') ? cut() : client.write(data),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(state, {
    place: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close(),
  });
}
