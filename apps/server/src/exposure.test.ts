import { expect, test } from 'vitest';
import { tempFolder } from '#test/folders';
import { exposureOf } from './exposure.ts';
import { checkSite } from './site.ts';

const check = (flags, token = 'a'.repeat(32)) => exposureOf(flags, { home: tempFolder(), token });

test('the default is a fixed port of loopback', async () => {
  expect(await check({})).toEqual({ port: 7296, site: { host: '127.0.0.1' } });
});

test.each([
  [{ host: '0.0.0.0' }, /unencrypted/],
  [{ host: '::', publicUrl: 'https://sayso.example.com' }, /unencrypted/],
  [{ host: '' }, /--host is invalid/],
  [{ port: '65536' }, /--port is invalid/],
  [{ port: '80a' }, /--port is invalid/],
  [{ cert: 'cert.pem' }, /go together/],
  [{ cert: 'missing.pem', key: 'missing.key' }, /missing\.pem/],
  [{ publicUrl: 'http://sayso.example.com' }, /--public-url is invalid/],
  [{ publicUrl: 'https://example.com/sayso' }, /no path/],
])('%j is wrong usage', async (flags, message) => {
  await expect(check(flags)).rejects.toMatchObject({ code: 'usage', message: expect.stringMatching(message) });
});

test('in a container it listens everywhere, and answers only to loopback and its proxy', async () => {
  const { site, tls } = await check({ container: true, publicUrl: 'https://sayso.example.com' });
  expect([site.host, tls]).toEqual(['0.0.0.0', undefined]);
  for (const host of ['127.0.0.1:7296', 'localhost:9000', 'sayso.example.com']) checkSite(site, { host });
  expect(() => checkSite(site, { host: '192.0.2.7:7296' })).toThrow(/does not answer/);
});

test.each([{ lan: true }, { container: true }, { publicUrl: 'https://sayso.example.com' }])(
  '%j needs a long token',
  async (flags) => {
    await expect(check(flags, 'secret')).rejects.toThrow(/16 characters/);
  },
);
