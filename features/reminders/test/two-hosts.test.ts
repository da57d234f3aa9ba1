import { expect, onTestFinished, test, vi } from 'vitest';
import { databaseKinds, newDatabaseLocation } from '#test/databases';
import { startServe } from '#test/serve';

const WAIT = { timeout: 90_000 };
const call = async (served, method, params) => (await served.fetch(`/api/${method}`, params)).json();

test.runIf(databaseKinds.includes('server'))('the reminder of a killed host is told once, by the other', async () => {
  const env = { SAYSO_DATABASE_URL: (await newDatabaseLocation('server')).url };
  const [a, b] = await Promise.all([0, 1].map(() => startServe({ env })));
  onTestFinished(() => b.stop());
  const heardByB = [];
  b.client().on('event', (event) => heardByB.push(event));
  await vi.waitUntil(async () => {
    await call(a, 'conversation.open', {});
    return heardByB.length > 0;
  }, WAIT);

  const { turnId } = await call(a, 'turn.submit', { text: 'remind me in 4 seconds to stretch' });
  expect((await call(a, 'turn.wait', { turnId })).status).toBe('completed');
  a.child.kill('SIGKILL');
  await vi.waitUntil(async () => (await call(b, 'reminder.list', { state: 'unseen' })).reminders.length === 1, WAIT);
  expect(heardByB.filter(({ kind }) => kind === 'reminder').length).toBeLessThanOrEqual(1);
});
