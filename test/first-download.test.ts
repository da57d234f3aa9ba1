import { expect, test, vi } from 'vitest';
import { testHost } from '#test/host';
import { startHub } from '#test/model-hub';

test('a command that needs no model is answered while the model downloads for an earlier request', async () => {
  const t = await testHost('embedded');
  t.script({});
  await t.ask('what time is it');
  const localModel = `sayso-test/never-arrives/${crypto.randomUUID()}.gguf`;
  const hub = await startHub({ [localModel]: Buffer.alloc(8) });
  hub.send = () => {};
  const settings = { model: undefined, localModel };

  const question = t.ask('why is the sky blue', {}, settings);
  await vi.waitFor(() => expect(hub.downloads).toHaveLength(1), { timeout: 120_000 });
  expect(await t.ask('set a timer for 5 minutes', {}, settings)).toMatchObject({ status: 'completed' });
  t.host.turns.cancelAll();
  expect(await question).toMatchObject({ status: 'cancelled', reply: expect.stringMatching(/downloading/) });
});
