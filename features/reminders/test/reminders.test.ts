import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { databaseKinds, newDatabaseLocation } from '#test/databases';
import { type TestHome, testHome } from '#test/sayso';
import { startServe } from '#test/serve';

const PATIENT = { timeout: 30_000, interval: 100 };

const timesTold = async (home: TestHome) =>
  (await home.run(['history', '--json'])).lines.filter(({ text }) => text.startsWith('Reminder:')).length;

test('one that came due with no host is told to the next command, and to no later one', async () => {
  const home = testHome();
  await home.run(['ask', 'remind me next Friday at nine to pay']);
  const { lines } = await home.run(['ask', '--json', 'remind me in 4 seconds to call the bank']);
  await home.stop();
  await vi.waitUntil(() => Date.now() > Date.parse(lines[0].receipts[0].data.dueAt));

  expect((await home.run(['ask', 'what time is it'])).stderr).toContain('Reminder: call the bank.');
  expect((await home.run(['ask', 'what time is it'])).stderr).not.toContain('Reminder');
  expect(await timesTold(home)).toBe(1);

  const [left, ...others] = (await home.run(['reminders', '--json'])).lines;
  expect([left.text, others]).toEqual(['pay', []]);
  expect((await home.run(['reminders', 'cancel', 'nonsense'])).code).toBe(2);
  expect((await home.run(['reminders', 'cancel', left.id.slice(0, 8)])).stdout).toContain('Cancelled');

  const chat = home.start(['chat']);
  chat.child.stdin.write('remind me in 1 second to stand\n');
  chat.child.stderr.on('data', (data) => String(data).includes('Reminder: stand.') && chat.child.stdin.end());
  expect((await chat.ended).code).toBe(0);
  expect((await home.run(['reminders', '--json'])).lines).toEqual([]);
});

test('a host that is killed while it posts to the webhook posts again, and tells the conversation once', async () => {
  let posts = 0;
  const webhook = createServer((_request, response) => ++posts > 1 && response.end());
  await once(webhook.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void webhook.close());
  const env = { SAYSO_WEBHOOK_URL: `http://127.0.0.1:${(webhook.address() as AddressInfo).port}/topic` };
  const { home, child, ended } = await startServe({ env });
  const { stdout } = await home.run(['ask', 'remind me in 72 hours to pay']);
  expect(stdout).not.toContain('sayso service install');
  await home.run(['ask', 'remind me in 1 second to stand']);
  await vi.waitFor(() => expect(posts).toBe(1), PATIENT);
  child.kill('SIGKILL');
  await ended;

  expect(await timesTold(home)).toBe(1);
  await vi.waitFor(() => expect(posts).toBe(2), PATIENT);
  await home.stop();
});

test.runIf(databaseKinds.includes('server'))('a host that is killed in mid-delivery delivers once', async () => {
  const { url } = (await newDatabaseLocation('server')) as { url: string };
  const { home, child, ended } = await startServe({ env: { SAYSO_DATABASE_URL: url } });
  const blocker = new pg.Client(url);
  await blocker.connect();
  // This stops the delivery's transaction after it has written the message.
  await blocker.query(`
    select pg_advisory_lock(7);
    create function hold() returns trigger language plpgsql as 'begin perform pg_advisory_xact_lock(7); return new; end';
    create trigger hold before insert on deliveries for each row execute function hold()`);
  await home.run(['ask', 'remind me in 1 second to stand']);
  const waiting = `select from pg_locks where locktype = 'advisory' and objid = 7 and not granted`;
  await vi.waitFor(async () => expect((await blocker.query(waiting)).rowCount).toBe(1), PATIENT);
  child.kill('SIGKILL');
  await ended;
  await blocker.end();

  expect((await home.run(['reminders', '--json'])).lines).toMatchObject([{ state: 'unseen', text: 'stand' }]);
  expect(await timesTold(home)).toBe(1);
  await home.stop();
});
