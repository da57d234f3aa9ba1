import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { ask } from '#client/ask';
import { startScriptedModel } from '#test/scripted-model';
import { startServe } from '#test/serve';
import { installation } from './installation.ts';

const protocol = await installation.loadProtocol();

let model;
let served;
beforeAll(async () => {
  const script = ({ lastUser }) => (lastUser.includes('slowly') ? 'And on. '.repeat(5000) : 'Paris is the capital.');
  model = await startScriptedModel(script, { tokensPerSecond: 50 });
  served = await startServe({ env: { SAYSO_MODEL: 'scripted', OPENAI_BASE_URL: model.url } });
});
afterAll(() => model.close());

const json = async (...request) => (await served.fetch(...request)).json();

test('a posted request is accepted with 202, and its result can be awaited', async () => {
  const response = await served.fetch('/api/turns', { text: 'What is the capital of France?', new: true });
  expect(response.status).toBe(202);
  const { turnId } = await response.json();
  const result = await json(`/api/turns/${turnId}?wait`);
  expect(result).toMatchObject({ turnId, status: 'completed', reply: 'Paris is the capital.' });
  expect(await json(`/api/turns/${turnId}`)).toMatchObject({ status: 'completed', reply: result.reply });
});

test('a turn that is still running shows its reply so far', async () => {
  const { turnId } = await json('/api/turns', { text: 'Tell me a story slowly', new: true });
  await vi.waitFor(
    async () =>
      expect(await json(`/api/turns/${turnId}`)).toMatchObject({
        status: 'running',
        reply: expect.stringMatching(/^And/),
      }),
    60_000,
  );
  await served.fetch('/api/turn.cancel', { turnId });
  expect((await json(`/api/turns/${turnId}?wait`)).status).toBe('cancelled');
});

test.each([
  ['Idempotency-Key', 7, {}, { 'idempotency-key': 'order 66' }],
  ['turnId', 9, { turnId: randomUUID() }, {}],
])('a request resent with the same %s runs once', async (_name, minutes, fields, headers) => {
  const send = () => json('/api/turns', { text: `set a timer for ${minutes} minutes`, new: true, ...fields }, headers);
  const [first, ...again] = await Promise.all([send(), send(), send()]);
  await json(`/api/turns/${first.turnId}?wait`);
  for (const answer of [...again, await send()]) expect(answer).toEqual(first);
  const { timers } = await json('/api/timer.list', {});
  expect(timers.filter(({ seconds }) => seconds === minutes * 60)).toHaveLength(1);
});

test.each([
  ['/api/turns', { text: ' ' }, 400, /empty/],
  ['/api/turns', [], 400, /expected object/],
  ['/api/turns', { text: 'x'.repeat(2_000_000) }, 413, /at most/],
  ['/api/turns', undefined, 405, /POST/],
  ['/api/turns/nonsense', undefined, 404, /no turn/],
  [`/api/turns/${'0'.repeat(8)}-0000-0000-0000-${'0'.repeat(12)}?wait`, undefined, 404, /no turn/],
  ['/api/constructor', {}, 404, /no such method/],
  ['/ws', undefined, 426, /WebSocket/],
])('bad request %# to %s gets a status and one sentence', async (path, body, status, message) => {
  const response = await served.fetch(path, body);
  expect(response.status).toBe(status);
  expect(await response.json()).toEqual({ error: { code: 'usage', message: expect.stringMatching(message) } });
});

test('a body that is not JSON, or that grows past the limit with no declared length, is refused', async () => {
  const post = (body) =>
    fetch(`${served.url}/api/turns`, {
      method: 'POST',
      headers: { authorization: `Bearer ${served.token}` },
      body,
      duplex: 'half',
    });
  expect((await post('{"text":')).status).toBe(400);
  expect((await post(new Blob([' '.repeat(2_000_000)]).stream())).status).toBe(413);
});

test('local methods are not offered on the network', async () => {
  const client = served.client();
  for (const name of Object.keys(protocol.methods.privateSocket).filter(
    (one) => !(one in protocol.methods.webSocket),
  )) {
    expect((await served.fetch(`/api/${name}`, {})).status).toBe(404);
    await expect(client.call(name, {})).rejects.toThrow(/no method/);
  }
});

test('the JSON Schema describes each method', async () => {
  const { methods } = await json('/api/schema');
  expect(Object.keys(methods).filter((name) => methods[name].http)).toEqual(Object.keys(protocol.methods.http));
  expect(methods['turn.submit'].params.required).toEqual(['text']);
});

test('commands work while it serves, and its clients see their turns', async () => {
  const client = served.client();
  await ask(client, { text: 'what time is it', new: true });
  const ended = [];
  client.on('event', (event) => event.type === 'turn.ended' && ended.push(event.turnId));
  const { lines } = await served.home.run(['ask', '--json', 'add milk to my shopping list']);
  expect(lines).toMatchObject([{ status: 'completed' }]);
  await vi.waitFor(() => expect(ended).toEqual([lines[0].turnId]), 60_000);
});
