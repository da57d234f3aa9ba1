import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { tokenSubprotocol } from '#protocol/transport';
import { createAccess, forOneUse, LINK_MINUTES } from './access.ts';
import { isLoopback, networkAddresses } from './addresses.ts';
import { createRateLimit } from './rate-limit.ts';

afterEach(() => vi.useRealTimers());

test('a login code works until it expires', () => {
  vi.useFakeTimers();
  const access = createAccess('token');
  const code = access.newCode();
  vi.advanceTimersByTime(LINK_MINUTES * 60_000 - 1);
  for (let use = 0; use < 30; use++) expect(access.logIn({ code })).toBe('token');
  vi.advanceTimersByTime(2);
  expect(() => access.logIn({ code })).toThrow(/expired/);
});

test('a code for one use is spent in both its forms', () => {
  const access = createAccess('token');
  const code = access.newCode();
  expect(access.logIn({ code: forOneUse(code) })).toBe('token');
  for (const again of [code, forOneUse(code)]) expect(() => access.logIn({ code: again })).toThrow(/expired/);
});

test('an address that guesses learns nothing more for a while, and others can log in', () => {
  vi.useFakeTimers();
  const access = createAccess('token');
  const code = access.newCode();
  for (let guess = 0; guess < 10; guess++) expect(() => access.logIn({ code: 'x', address: 'a' })).toThrow(/wrong or/);
  expect(() => access.logIn({ code, address: 'a' })).toThrow(/Too many/);
  expect(access.logIn({ code, address: 'b' })).toBe('token');
  vi.advanceTimersByTime(6000);
  expect(access.logIn({ code, address: 'a' })).toBe('token');
});

test('any token passes as a subprotocol, and no other does', () => {
  const token = fc.string({ unit: 'grapheme', minLength: 1 });
  const offer = (given) => ({ 'sec-websocket-protocol': `sayso, ${tokenSubprotocol(given)}` });
  fc.assert(
    fc.property(token, token, (right, other) => {
      const { check } = createAccess(right);
      check(offer(right));
      if (other !== right) expect(() => check(offer(other))).toThrow(/token/);
    }),
    { seed: 1 },
  );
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
