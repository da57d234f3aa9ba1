import { X509Certificate } from 'node:crypto';
import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deferred } from '#runtime/promises';
import { overridesFrom } from '#server/installation';
import { toOwner } from '#terminal/reach-owner';
import { testHome } from '#test/sayso';
import { startScriptedModel } from '#test/scripted-model';
import { startServe } from '#test/serve';

/** A model that answers only once `release` is called. */
async function heldModel() {
  const [asked, released] = [deferred(), deferred()];
  const model = await startScriptedModel(() => {
    asked.resolve();
    return released.promise.then(() => 'Paris.');
  });
  onTestFinished(model.close);
  const env = { SAYSO_MODEL: 'scripted', OPENAI_BASE_URL: model.url };
  return { env, asked: asked.promise, release: released.resolve };
}

test('SIGTERM refuses new requests, finishes the accepted one, and exits with 0', async () => {
  const { env, asked, release } = await heldModel();
  const served = await startServe({ env });
  const { turnId } = await (await served.fetch('/api/turns', { text: 'What is the capital of France?' })).json();
  const waiting = served.fetch(`/api/turns/${turnId}?wait`);
  await asked;
  expect((await fetch(`${served.url}/readyz`)).status).toBe(200);
  served.child.kill('SIGTERM');
  const another = () => served.fetch('/api/turns', { text: 'what time is it', session: 'other' });
  await vi.waitFor(async () => expect((await another()).status).toBe(429), 60_000);
  expect(await (await fetch(`${served.url}/readyz`)).json()).toEqual({ ready: false, reason: 'draining' });
  release();
  expect(await (await waiting).json()).toMatchObject({ status: 'completed', reply: 'Paris.' });
  expect(await served.ended).toMatchObject({ code: 0, lines: [{ url: served.url, link: served.link }] });
});

test("it takes over from a background owner once that owner's turn has ended", async () => {
  const { env, asked, release } = await heldModel();
  const home = testHome(env);
  const asking = home.run(['ask', '--json', 'What is the capital of France?']);
  await asked;
  expect(await home.run(['link'])).toMatchObject({ code: 1, stderr: expect.stringContaining('sayso serve') });
  const serving = startServe({ home });
  // An owner that is making way admits nobody.
  const probe = toOwner({ home: realpathSync(home.dir), settings: {}, overrides: overridesFrom({}) });
  await vi.waitFor(() => expect(probe('', (socket) => socket.close())).rejects.toThrow(/finishing/), 60_000);
  release();
  expect((await asking).lines).toMatchObject([{ status: 'completed' }]);
  const served = await serving;
  const { turns } = await served.client().call('conversation.turns', {});
  expect(turns).toMatchObject([{ reply: 'Paris.' }]);

  await home.stop();
  expect(await served.ended).toMatchObject({ code: 0 });
});

test('a second server of the home gives a link to the first, and a taken port is named', async () => {
  const { home, url, stop } = await startServe();
  const { port } = new URL(url);
  const second = await home.run(['serve', '--port', port]);
  expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining(`${url}/#login=`) });
  const elsewhere = await testHome().run(['serve', '--port', port]);
  expect(elsewhere).toMatchObject({ code: 1, stderr: expect.stringContaining(`Port ${port} is taken`) });
  await stop();
});

test.runIf(process.platform === 'linux')('--open succeeds even when the browser fails', async () => {
  const env = { BROWSER: 'false', DISPLAY: '', WAYLAND_DISPLAY: '', XDG_CURRENT_DESKTOP: 'X-Generic' };
  const served = await startServe({ env, args: ['--open'] });
  const second = await served.home.run(['serve', '--open', '--json', '--port', '0']);
  expect(second).toMatchObject({ code: 0, lines: [{ url: served.url }] });
  expect(await served.stop()).toMatchObject({ code: 0 });
});

test('a command reaches a self-signed server only when it is told to trust the certificate', async () => {
  const first = await startServe({ args: ['--lan', '--host', '127.0.0.1'] });
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(first.home.dir, 'tls', name));
  const askOf = ({ url, token }, env) =>
    testHome({ SAYSO_TOKEN: token, ...env }).run(['ask', '--json', '--url', url, 'what time is it']);

  expect(first.url).toMatch(/^https:\/\/127\.0\.0\.1:/);
  expect(await askOf(first)).toMatchObject({ code: 1, stderr: expect.stringContaining('NODE_EXTRA_CA_CERTS') });
  expect((await askOf(first, { NODE_EXTRA_CA_CERTS: cert })).lines).toMatchObject([{ status: 'completed' }]);
  expect((await first.stop()).stderr).toContain(new X509Certificate(readFileSync(cert)).fingerprint256);

  const second = await startServe({ home: first.home, args: ['--cert', cert, '--key', key] });
  expect(second.token).toBe(first.token);
  expect((await askOf(second, { NODE_EXTRA_CA_CERTS: cert })).lines).toMatchObject([{ status: 'completed' }]);
  await second.stop();
});
