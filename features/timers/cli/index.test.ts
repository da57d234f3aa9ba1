import { expect, test, vi } from 'vitest';
import { cli } from './index.ts';

test('a chat is alerted once each time that a timer rings, also to one that rang before it began', async () => {
  const tea = (state: string) => ({ id: 'a', label: 'tea timer', state });
  const client = { on: vi.fn(), call: async () => ({ timers: [tea('ringing')] }) };
  const alert = vi.fn();
  await cli.watch(client, alert);
  expect(alert.mock.calls).toEqual([['Your tea timer is done. Say "stop" to dismiss it.']]);

  const [[, emit]] = client.on.mock.calls;
  for (const state of ['ringing', 'running']) emit({ type: 'timers', timers: [tea(state)] });
  expect(alert).toHaveBeenCalledTimes(1);
  emit({ type: 'timers', timers: [tea('ringing')] });
  expect(alert).toHaveBeenCalledTimes(2);
});
