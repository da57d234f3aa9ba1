import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import type { Duplex } from 'node:stream';
import { TOKEN } from './hosts.ts';

/** An empty pong, with the mask that a client's frames need. */
const PONG = Buffer.from([0x8a, 0x80, 0, 0, 0, 0]);
const PONG_MS = 5000;

/**
 * A client that is sent every event, and reads the bytes without parsing them. Real ones would each parse on a machine
 * of their own, and here would take the cores from the host.
 */
export async function connectOnlooker(url: string): Promise<Duplex> {
  const request = get(`${url}/ws`, {
    agent: false,
    headers: {
      authorization: `Bearer ${TOKEN}`,
      connection: 'upgrade',
      upgrade: 'websocket',
      'sec-websocket-version': '13',
      'sec-websocket-key': randomBytes(16).toString('base64'),
    },
  });
  request.on('response', ({ statusCode }) => request.destroy(new Error(`The host answered HTTP ${statusCode}.`)));
  const [, socket] = (await once(request, 'upgrade')) as [unknown, Duplex];
  const pongs = setInterval(() => socket.write(PONG), PONG_MS).unref();
  return socket
    .on('error', () => {})
    .on('close', () => clearInterval(pongs))
    .resume();
}
