import { once } from 'node:events';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { createEvents } from '#agent/events';
import { CROWD, joinFeed } from './feed.ts';

const WAIT = { timeout: 60_000 };
let [server, events] = [];
beforeEach(async () => {
  events = createEvents();
  server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
});
afterEach(() => {
  vi.useRealTimers();
  for (const socket of server.clients) socket.terminate();
  server.close();
});

async function join(query = '') {
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}/ws${query}`).on('error', () => {});
  const got = [];
  client.on('message', (data) => got.push(JSON.parse(data)));
  const [socket, { url, socket: stream }] = await once(server, 'connection');
  const send = joinFeed({ events, socket, stream, url });
  return { send, got, said: () => got.slice(1).map(({ event, id }) => event?.delta ?? event?.what ?? id) };
}
const say = (conversationId, delta) => events.emit({ type: 'turn.text', turnId: 't', conversationId, delta });

test('a text of any length and script arrives whole', async () => {
  const client = await join();
  const lengths = [...Array(140).keys(), ...Array.from({ length: 140 }, (_, more) => 65_400 + more)];
  const texts = [...lengths.map((length) => 'x'.repeat(length)), 'ü😀'.repeat(20_000)];
  for (const text of texts) say('c', text);
  await vi.waitUntil(() => client.got.length > texts.length, WAIT);
  expect(client.said()).toEqual(texts);
});

test('in a crowd, every client gets every event once, in order, and before any later answer', async () => {
  const clients = [];
  while (clients.length < 2 * CROWD) clients.push({ ...(await join()), expected: [] });
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const steps = fc.sample(fc.tuple(fc.nat(2 * CROWD - 1), fc.nat(3), fc.nat(9)), { seed: 9, numRuns: 400 });
  for (const [id, [who, conversation, kind]] of steps.entries()) {
    if (kind === 0) vi.advanceTimersByTime(10);
    if (kind < 3) clients[who].send({ id, result: { conversationId: `c${conversation}` } });
    else say(`c${conversation}`, `${id}`);
    for (const client of kind < 3 ? [clients[who]] : clients) client.expected.push(kind < 3 ? id : `${id}`);
  }
  await vi.waitUntil(() => clients.every(({ got, expected }) => got.length > expected.length), WAIT);
  for (const { said, expected } of clients) expect(said()).toEqual(expected);
});

test("a client that asks for its own events gets those and the host's, and no other conversation's", async () => {
  const client = await join('?events=own');
  client.send({ id: 1, result: { conversationId: 'mine' } });
  say('theirs', 'not this');
  say('mine', 'this');
  events.emit({ type: 'changed', what: 'lists' });
  await vi.waitUntil(() => client.said().includes('lists'), WAIT);
  expect(client.said()).toEqual([1, 'this', 'lists']);
});
