import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES, SUBPROTOCOL, tokenSubprotocol } from '#protocol/transport';
import { startServe } from '#test/serve';
import { MAX_WEBSOCKETS } from './routes.ts';

const PROXY = 'https://sayso.example.com';

let served;
let bearer;
beforeAll(async () => {
  served = await startServe({ args: ['--public-url', PROXY] });
  bearer = { authorization: `Bearer ${served.token}` };
});

/** `fetch` would put its own Host header, and tidy the path. */
async function statusOf(path, headers = {}) {
  const [response] = await once(get(served.url, { path, headers }), 'response');
  await text(response);
  return response.statusCode;
}

/** The open socket, or the status that refused it. */
function upgrade(headers, protocols = [], url = served.url) {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(`${url}/ws`, protocols, { headers });
    socket.on('error', reject).once('message', () => resolve(socket));
    socket.on('unexpected-response', (_request, response) => resolve(response.resume().statusCode));
  });
}

async function upgradeStatus(headers, protocols) {
  const socket = await upgrade(headers, protocols);
  if (typeof socket === 'number') return socket;
  socket.close();
  await once(socket, 'close');
  return 101;
}

const logIn = (code, url = served.url) => fetch(`${url}/login`, { method: 'POST', body: JSON.stringify({ code }) });
const codeOf = (link) => link.split('#login=')[1];

test('it listens on loopback, with a token that only the user can read', async () => {
  expect(served.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(statSync(join(served.home.dir, 'token')).mode & 0o077).toBe(0);
  expect(await statusOf('/healthz')).toBe(200);
});

test('the API and the WebSocket need the whole token', async () => {
  const wrong = ['', 'Bearer', `Bearer ${served.token.slice(0, -1)}`, `Bearer ${served.token}x`, served.token];
  for (const authorization of wrong) {
    for (const path of [
      '/api/schema',
      '/api/unknown',
      '/api',
      '/healthz/../api/schema',
      `/api/schema?token=${served.token}`,
    ])
      expect(await statusOf(path, { authorization })).toBe(401);
    expect(await upgradeStatus({ authorization })).toBe(401);
  }
  expect(await statusOf('/api/schema', bearer)).toBe(200);
  expect(await upgradeStatus(bearer)).toBe(101);
});

test("a browser's token is a subprotocol, which is not echoed", async () => {
  const socket = await upgrade({}, [SUBPROTOCOL, tokenSubprotocol(served.token)]);
  expect(socket.protocol).toBe(SUBPROTOCOL);
  socket.close();
  expect(await upgradeStatus({}, [SUBPROTOCOL, tokenSubprotocol('wrong')])).toBe(401);
});

test.each([
  [{ host: 'other.example' }, 403],
  [{ host: 'localhost.other.example' }, 403],
  [{ host: 'other.example@localhost' }, 400],
  [{ host: 'other.example', origin: 'http://other.example' }, 403],
  [{ origin: 'https://other.example' }, 403],
  [{ origin: 'null' }, 403],
  [{ host: 'localhost:7296', origin: 'http://localhost:3000' }, 403],
  [{ host: 'sayso.example.com', origin: `${PROXY}.other.example` }, 403],
  [{ host: 'LOCALHOST:9000', origin: 'http://localhost:9000' }, 200],
  [{ host: 'sayso.example.com', origin: PROXY }, 200],
  [{ origin: PROXY }, 200],
])('%j gets %i on every path, token or not', async (headers, status) => {
  expect(await statusOf('/healthz', headers)).toBe(status);
  expect(await statusOf('/api/schema', { ...bearer, ...headers })).toBe(status);
  expect(await upgradeStatus({ ...bearer, ...headers })).toBe(status === 200 ? 101 : status);
});

test('a link holds a code and not the token, and the code buys another token without a cookie', async () => {
  const [{ link }] = (await served.home.run(['link', '--json'])).lines;
  expect(link).not.toBe(served.link);
  for (const each of [served.link, link]) {
    expect(each.startsWith(`${PROXY}/#login=`)).toBe(true);
    expect(each).not.toContain(served.token);
    expect(await statusOf('/api/schema', { authorization: `Bearer ${codeOf(each)}` })).toBe(401);
    const response = await logIn(codeOf(each));
    const { token } = await response.json();
    expect(token).not.toBe(served.token);
    expect(await statusOf('/api/schema', { authorization: `Bearer ${token}` })).toBe(200);
    expect(response.headers.has('set-cookie')).toBe(false);
  }
  expect((await logIn('wrong')).status).toBe(401);
});

test('a link that another device could follow comes with a QR code', async () => {
  expect((await served.home.run(['link'])).stdout).toMatch(/#login=[\s\S]*█{7}/);
});

test('a message beyond the limit closes its socket, and an unreadable one does not', async () => {
  const socket = await upgrade(bearer);
  socket.send('{');
  expect(JSON.parse((await once(socket, 'message'))[0])).toMatchObject({ id: null, error: { code: 'usage' } });
  socket.send('x'.repeat(MAX_MESSAGE_BYTES + 1));
  expect((await once(socket, 'close'))[0]).toBe(1009);
});

test('calls beyond the rate are refused, and other clients go on', async () => {
  const client = served.client();
  const failures = await Promise.all(Array.from({ length: 2000 }, () => client.call('unknown', {}).catch(String)));
  expect(failures.join()).toMatch(/Slow down/);
  expect(await served.client().call('timer.list', {})).toEqual({ timers: [] });
});

test('sockets, login guesses and requests are limited, and a token from the settings is used', async () => {
  const own = await startServe({ env: { SAYSO_TOKEN: 'mine' } });
  const open = () => upgrade({ authorization: 'Bearer mine' }, [], own.url);
  const sockets = [];
  while (sockets.length < MAX_WEBSOCKETS) sockets.push(...(await Promise.all(Array.from({ length: 64 }, open))));
  sockets.push(await open());
  expect(sockets.filter((socket) => typeof socket === 'number')).toEqual([429]);

  const guesses = await Promise.all(Array.from({ length: 30 }, (_, guess) => logIn(String(guess), own.url)));
  expect(new Set(guesses.map(({ status }) => status))).toEqual(new Set([401, 429]));

  const health = async () => (await (await own.fetch('/healthz')).json()).error?.code;
  const seen = new Set();
  for (let round = 0; round < 100 && !seen.has('busy'); round++)
    for (const code of await Promise.all(Array.from({ length: 100 }, health))) seen.add(code);
  expect(seen).toContain('busy');
  expect(() => readFileSync(join(own.home.dir, 'token'))).toThrow();
  expect(await own.stop()).toMatchObject({ code: 0 });
});
