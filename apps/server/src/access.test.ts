import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { tokenSubprotocol } from '#protocol/transport';
import { LINK_MINUTES } from '#runtime/login-codes';
import { createAccess, forOneUse } from './access.ts';
import { isLoopback, networkAddresses } from './addresses.ts';
import { createRateLimit } from './rate-limit.ts';

afterEach(() => vi.useRealTimers());

const PAIRED = `${randomUUID()}.${'a'.repeat(43)}`;
const PHONE = { id: 'phone', talkOnly: false };
const devices = Promise.resolve({
  pair: async () => ({ token: 'new' }),
  identify: async (token) => (token === PAIRED ? PHONE : undefined),
  invited: () => undefined,
  isPaired: async () => true,
});

test('a login code works until it expires', async () => {
  vi.useFakeTimers();
  const access = createAccess('token', devices);
  const code = access.newCode();
  vi.advanceTimersByTime(LINK_MINUTES * 60_000 - 1);
  for (let use = 0; use < 30; use++) expect(await access.logIn({ code })).toMatchObject({ token: 'new' });
  expect(await access.logIn({ code, token: PAIRED })).toMatchObject({ token: PAIRED });
  vi.advanceTimersByTime(2);
  await expect(access.logIn({ code, token: PAIRED })).rejects.toThrow(/expired/);
});

test('a code for one use is spent in both its forms', async () => {
  const access = createAccess('token', devices);
  const code = access.newCode();
  expect(await access.logIn({ code: forOneUse(code) })).toMatchObject({ token: 'new' });
  for (const again of [code, forOneUse(code)]) await expect(access.logIn({ code: again })).rejects.toThrow(/expired/);
});

test('an address that guesses learns nothing more for a while, and others can log in', async () => {
  vi.useFakeTimers();
  const access = createAccess('token', devices);
  const code = access.newCode();
  for (let guess = 0; guess < 10; guess++)
    await expect(access.logIn({ code: 'x', address: 'a' })).rejects.toThrow(/wrong or/);
  await expect(access.logIn({ code, address: 'a' })).rejects.toThrow(/Too many/);
  expect(await access.logIn({ code, address: 'b' })).toMatchObject({ token: 'new' });
  vi.advanceTimersByTime(6000);
  expect(await access.logIn({ code, address: 'a' })).toMatchObject({ token: 'new' });
});

test('any token passes as a subprotocol, and no other does', async () => {
  const token = fc.string({ unit: 'grapheme', minLength: 1 });
  const offer = (given) => ({ 'sec-websocket-protocol': `sayso, ${tokenSubprotocol(given)}` });
  await fc.assert(
    fc.asyncProperty(token, token, async (right, other) => {
      const { check } = createAccess(right, devices);
      await check(offer(right));
      expect(await check(offer(PAIRED))).toBe(PHONE);
      if (other !== right) await expect(check(offer(other))).rejects.toThrow(/token/);
    }),
    { seed: 1 },
  );
});

test("without the database a device is told to wait, and the host's own token still passes", async () => {
  const { check } = createAccess('token', Promise.resolve({ identify: () => Promise.reject(new Error('down')) }));
  await expect(check({ authorization: `Bearer ${PAIRED}` })).rejects.toMatchObject({ status: 503, code: 'busy' });
  await expect(check({ authorization: 'Bearer token' })).resolves.toBeUndefined();
});

test('a rate limit passes a burst and then its rate, and no more', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(60), { size: 'large' }), (gaps) => {
      let [now, passed] = [0, 0];
      const limit = createRateLimit({ perSecond: 10, burst: 5, refusal: '' }, () => now);
      for (const gap of gaps) {
        now += gap;
        try {
          limit.take();
          passed++;
        } catch {}
      }
      expect(passed).toBeGreaterThanOrEqual(Math.min(5, gaps.length));
      expect(passed).toBeLessThanOrEqual(5 + now / 100);
    }),
    { seed: 1 },
  );
});

test('only loopback counts as loopback', () => {
  expect(['localhost', '127.0.0.1', '127.8.0.1', '::1', '[::1]'].every(isLoopback)).toBe(true);
  expect(['0.0.0.0', '::', '192.0.2.1', '127.0.0.1.example.com', ''].some(isLoopback)).toBe(false);
});

test("a link prefers the Wi-Fi's address to a container's", () => {
  const on = (address, more) => [{ address, family: 'IPv4', internal: false, ...more }];
  const interfaces = {
    lo: on('127.0.0.1', { internal: true }),
    docker0: on('198.51.100.1'),
    wlan0: [...on('2001:db8::1', { family: 'IPv6' }), ...on('192.0.2.7')],
  };
  expect(networkAddresses(interfaces)).toEqual(['192.0.2.7', '198.51.100.1']);
});
