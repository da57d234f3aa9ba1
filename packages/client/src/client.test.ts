import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createClient } from './client.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function connected() {
  const sent = [];
  let socket;
  const client = createClient({
    async connect(_query, use) {
      socket = { send: (message) => sent.push(JSON.parse(message)), close() {} };
      use(socket);
    },
  });
  const receive = (message) => socket.onmessage({ data: JSON.stringify(message) });
  const welcome = () => receive({ welcome: { cursor: 'a', resumed: false } });
  welcome();
  return {
    client,
    receive,
    methods: () => sent.splice(0).map(({ method }) => method),
    drop: () => socket.onclose({ code: 1006, reason: '' }),
    reconnect: () => vi.runOnlyPendingTimersAsync().then(welcome),
    submit: (turnId) => client.call('turn.submit', { turnId, text: 'open the door' }).catch(({ code }) => code),
  };
}

test('a request that is cancelled while the connection is down is never sent, and another still is', async () => {
  const { client, methods, drop, reconnect, submit } = connected();
  drop();
  const stopped = submit('one');
  submit('two');
  client.call('turn.cancel', { turnId: 'one' });
  expect(await stopped).toBe('cancelled');
  await reconnect();
  expect(methods()).toEqual(['turn.submit', 'turn.cancel']);
});

test('a cancellation waits until the host has the request', () => {
  const { client, methods, receive, submit } = connected();
  submit('one');
  client.call('turn.cancel', { turnId: 'one' });
  expect(methods()).toEqual(['turn.submit']);
  receive({ id: 1, result: {} });
  expect(methods()).toEqual(['turn.cancel']);
});

test('a cancelled request that the host may have missed is not sent again, but its cancellation is sent', async () => {
  const { client, methods, drop, reconnect, submit } = connected();
  const stopped = submit('one');
  client.call('turn.cancel', { turnId: 'one' });
  drop();
  expect(await stopped).toBe('cancelled');
  methods();
  await reconnect();
  expect(methods()).toEqual(['turn.cancel']);
});
