import { expect, test } from 'vitest';
import { tempFolder } from '#test/folders';
import { exposureOf } from './exposure.ts';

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

test.each([{ lan: true }, { publicUrl: 'https://sayso.example.com' }])('%j needs a long token', async (flags) => {
  await expect(check(flags, 'secret')).rejects.toThrow(/16 characters/);
});
