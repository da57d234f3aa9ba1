import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll } from 'vitest';

export type Answer = (url: URL, response: ServerResponse, request: IncomingMessage) => unknown;

const closers: (() => void)[] = [];
afterAll(() => {
  for (const close of closers) close();
});

/** A loopback server until the end of the test file. An object that `answer` returns is sent as JSON. */
export async function standIn(answer: Answer): Promise<{ url: string; host: string; seen: URL[]; close(): void }> {
  const seen: URL[] = [];
  const server = createServer(async (request, response) => {
    const url = new URL(request.url ?? '', `http://${request.headers.host}`);
    seen.push(url);
    const json = await answer(url, response, request);
    if (!response.headersSent) response.setHeader('content-type', 'application/json').end(JSON.stringify(json));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = (): void => server.close().closeAllConnections();
  closers.push(close);
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url: `http://${host}`, host, seen, close };
}
