import { once } from 'node:events';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { ask } from '#client/ask';
import { createClient } from '#client/client';
import { overNetwork } from '#client/node';
import { startScriptedModel } from '#test/scripted-model';
import { startServe } from '#test/serve';

const STORY = Array.from({ length: 30 }, (_, index) => `Line ${index} of the story.`).join(' ');

let model;
let served;
beforeAll(async () => {
  model = await startScriptedModel(() => STORY, { tokensPerSecond: 100 });
  served = await startServe({ env: { SAYSO_MODEL: 'scripted', OPENAI_BASE_URL: model.url } });
});
afterAll(() => model.close());

/** A client whose sockets the test can reach, with all that it was told. */
async function watched() {
  const [sockets, events, states] = [[], [], []];
  const client = createClient({
    connect: (query, use) => overNetwork(served)(query, (socket) => use(sockets[sockets.push(socket) - 1])),
  });
  client.on('event', (event) => events.push(event));
  client.on('connection', (state) => states.push(state));
  await client.call('timer.list', {});
  return { client, sockets, events, states };
}

const caughtUp = (late, steady) => vi.waitFor(() => expect(late.events.length).toBe(steady.events.length), 60_000);

test('a client that reconnects in the middle of a reply gets each event once', async () => {
  const [steady, flaky] = [await watched(), await watched()];
  let text = '';
  const onText = (delta) => {
    if (!text) flaky.sockets[0].terminate();
    text += delta;
  };
  const result = await ask(flaky.client, { text: 'Tell me a story', new: true }, { onText });
  expect([result.reply, text]).toEqual([STORY, STORY]);
  expect(flaky.states.slice(1)).toEqual([{ state: 'reconnecting' }, { state: 'open', resumed: true }]);
  await caughtUp(flaky, steady);
  expect(flaky.events).toEqual(steady.events);
  for (const { client } of [steady, flaky]) client.close();
});

test('a request whose acknowledgement was lost is sent again and runs once', async () => {
  const { client, sockets, events } = await watched();
  const [first] = sockets;
  first.onmessage = () => first.terminate();
  const result = await ask(client, { text: 'set a timer for 5 minutes', new: true });
  expect([result.status, sockets.length]).toEqual(['completed', 2]);
  expect(events.filter(({ type }) => type === 'turn.accepted')).toHaveLength(1);
  expect((await client.call('timer.list', {})).timers).toHaveLength(1);
  client.close();
});

test('a reader that stalls is dropped, holds nobody up, and then gets all that it missed', async () => {
  const [steady, slow] = [await watched(), await watched()];
  slow.sockets[0].pause();
  // JSON takes six bytes for each of these, and a turn's events carry its request twice.
  const text = `a${'\u0001'.repeat(99_000)}`;
  for (let turn = 0; turn < 30; turn++) await ask(steady.client, { text, task: 'nothing', new: true });
  const closed = once(slow.sockets[0], 'close');
  slow.sockets[0].resume();
  await closed;
  await caughtUp(slow, steady);
  const outline = ({ events }) => events.map(({ type, turnId }) => [type, turnId]);
  expect(outline(slow)).toEqual(outline(steady));
  expect(steady.sockets).toHaveLength(1);
  for (const { client } of [steady, slow]) client.close();
});

test('a cursor of another process is not resumed', async () => {
  const welcome = await new Promise((resolve) =>
    overNetwork(served)('?after=00000000-1', (socket) => {
      socket.onmessage = ({ data }) => resolve(JSON.parse(data).welcome, socket.close());
    }),
  );
  expect(welcome.resumed).toBe(false);
});
