import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { createClient } from '#client/client';
import { overNetwork } from '#client/node';
import { openDatabase } from '#db/database';
import { deviceIdOf, REVOKED_CODE } from '#protocol/device-token';
import { databaseKinds, newDatabaseLocation } from '#test/databases';
import { testHome } from '#test/sayso';
import { startServe } from '#test/serve';

const as = (token) => ({ authorization: `Bearer ${token}` });
const statusFor = async (served, token) => (await served.fetch('/api/timer.list', {}, as(token))).status;

async function pair(served, body = {}) {
  const code = served.link.split('#login=')[1];
  const response = await fetch(`${served.url}/login`, { method: 'POST', body: JSON.stringify({ code, ...body }) });
  return (await response.json()).token;
}

async function connect({ url }, token) {
  const socket = new WebSocket(`${url}/ws`, { headers: as(token) });
  await once(socket, 'message');
  onTestFinished(() => socket.terminate());
  return { socket, closed: once(socket, 'close').then(([code]) => code) };
}

describe('one host', () => {
  let served;
  beforeAll(async () => {
    served = await startServe({ env: { SAYSO_TOKEN: 'the-hosts-own-token' } });
  });

  test('a link pairs each browser once, and revoking one closes its socket and no other', async () => {
    const [phone, laptop] = [await pair(served, { name: 'Phone' }), await pair(served, { name: 'Laptop' })];
    expect(await pair(served, { name: 'Laptop', token: laptop })).toBe(laptop);
    const [lost, kept] = [await connect(served, phone), await connect(served, laptop)];
    const client = createClient({ connect: overNetwork({ url: served.url, token: phone }) });
    expect((await client.call('device.list', {})).devices).toMatchObject([
      { id: deviceIdOf(phone), name: 'Phone', seenAt: expect.any(String) },
      { name: 'Laptop' },
    ]);
    const ended = new Promise((resolve) => client.on('connection', resolve));

    expect((await served.home.run(['devices', 'revoke', 'phone', '--json'])).lines).toMatchObject([{ name: 'Phone' }]);
    expect(await lost.closed).toBe(REVOKED_CODE);
    expect(await ended).toMatchObject({ state: 'closed', error: { message: expect.stringContaining('revoked') } });
    expect(kept.socket.readyState).toBe(WebSocket.OPEN);
    const statuses = await Promise.all([phone, laptop, served.token].map((token) => statusFor(served, token)));
    expect(statuses).toEqual([401, 200, 200]);
    expect(await pair(served, { name: 'The lost phone, with the link that it had' })).toBeUndefined();
  });

  test("a device's id is no token, and a device cannot make one", async () => {
    const [{ id, token }] = (await served.home.run(['devices', 'add', 'kitchen', 'speaker', '--json'])).lines;
    expect(await statusFor(served, token)).toBe(200);
    expect(await statusFor(served, `${id}.${'a'.repeat(43)}`)).toBe(401);
    expect((await served.fetch('/api/local.device.add', { name: 'another' }, as(token))).status).toBe(404);
    expect(await (await served.fetch('/api/device.list', {})).text()).not.toContain(token.split('.')[1]);
  });

  test('the terminal pairs talk-only devices and changes their grants, and such a token talks from it', async () => {
    const run = (...args) => served.home.run([...args, '--json']);
    const [{ token }] = (await run('devices', 'add', 'Tablet', '--talk-only', '--room', 'Den')).lines;
    expect(await statusFor(served, token)).toBe(403);
    expect((await run('devices', 'set', 'tablet', '--grant', 'mail, Locks')).lines).toMatchObject([
      { room: 'Den', grants: ['mail', 'locks'] },
    ]);
    expect(await run('devices', 'set', 'tablet', '--grant', 'everything')).toMatchObject({ code: 2 });
    const chat = await served.home.run(['chat', '--url', served.url], {
      env: { SAYSO_TOKEN: token },
      input: 'what is 6 times 7\n',
    });
    expect(chat).toMatchObject({ code: 0, stdout: expect.stringContaining('42') });
    const [{ link }] = (await run('link', '--talk-only')).lines;
    expect(await statusFor(served, await pair({ ...served, link }))).toBe(403);
  });

  test('revoking needs a device or --all, and --all leaves none', async () => {
    expect(await served.home.run(['devices', 'revoke'])).toMatchObject({ code: 2 });
    await served.home.run(['devices', 'add', 'one more']);
    await served.home.run(['devices', 'revoke', '--all']);
    expect(await (await served.fetch('/api/device.list', {})).json()).toEqual({ devices: [] });
    expect(readFileSync(join(served.home.dir, 'host.log'), 'utf8')).toContain('a device was revoked');
  });
});

test('a restore gives back neither a token nor a grant that was taken away after the backup', async () => {
  const home = testHome();
  const run = async (...args) => (await home.run([...args, '--json'])).lines;
  await run('devices', 'add', 'Lost');
  await run('devices', 'add', 'Tablet', '--talk-only', '--grant', 'mail,locks');
  const [{ path }] = await run('backup');
  await run('devices', 'revoke', 'Lost');
  await run('devices', 'set', 'Tablet', '--grant', 'mail');
  expect(await run('restore', path)).toMatchObject([{ revokedDevices: 1 }]);
  expect(await run('devices', 'list')).toMatchObject([{ name: 'Tablet', grants: ['mail'] }]);
});

test.runIf(databaseKinds.includes('server'))(
  'every host accepts a token, and drops it when it is revoked',
  async () => {
    const location = await newDatabaseLocation('server');
    const env = { SAYSO_DATABASE_URL: location.url };
    const [first, second] = await Promise.all([startServe({ env }), startServe({ env })]);
    const [told, untold] = [await pair(first), await pair(first)];
    const sockets = [await connect(second, told), await connect(second, untold)];
    const db = await openDatabase(location);
    onTestFinished(() => db.destroy());
    expect(JSON.stringify((await sql`select * from devices`.execute(db)).rows)).not.toContain(told.split('.')[1]);

    await first.fetch('/api/device.revoke', { ids: [deviceIdOf(told)] });
    expect(await statusFor(second, told)).toBe(401);
    expect(await sockets[0].closed).toBe(REVOKED_CODE);
    await sql`delete from devices`.execute(db);
    expect(await sockets[1].closed).toBe(REVOKED_CODE);
    await Promise.all([first.stop(), second.stop()]);
  },
);

test.runIf(databaseKinds.includes('server'))('a restore keeps a revocation that was made on another host', async () => {
  const env = { SAYSO_DATABASE_URL: (await newDatabaseLocation('server')).url };
  const [first, second] = [testHome(env), testHome(env)];
  async function run(home, ...args) {
    const { code, stderr, lines } = await home.run([...args, '--json']);
    expect(code, stderr).toBe(0);
    return lines;
  }
  await run(first, 'devices', 'add', 'Lost');
  const [{ path }] = await run(first, 'backup');
  await run(second, 'devices', 'revoke', 'Lost');
  await second.stop();
  expect(await run(first, 'restore', path)).toMatchObject([{ revokedDevices: 1 }]);
});
