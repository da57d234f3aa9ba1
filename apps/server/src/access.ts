import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { LRUCache } from 'lru-cache';
import { tokenSubprotocol } from '#protocol/transport';
import { createRateLimits, type Rate } from './rate-limit.ts';
import { HttpError } from './refusal.ts';

export const LINK_MINUTES = 15;
const ONCE = '-once';
const MAX_LIVE_CODES = 1000;
const WRONG_CODES: Rate = { perSecond: 0.2, burst: 10, refusal: 'Too many wrong login codes. Wait a few seconds.' };

export interface Access {
  /** Throws unless the request carries the token. */
  check(headers: IncomingHttpHeaders): void;
  /** A code for a login link. */
  newCode(): string;
  /** The token, in exchange for a code that has not expired. */
  logIn(attempt: { code: string; address?: string }): string;
}

export const randomSecret = (): string => randomBytes(24).toString('base64url');

/** Logging in with this form of a link ends its code. It is for a browser's command line, which other users can read. */
export const forOneUse = (link: string): string => link + ONCE;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
const same = (given: string, secret: string): boolean => timingSafeEqual(digest(given), digest(secret));

export function createAccess(token: string): Access {
  // Keyed by digest, so that the time of a lookup says nothing about a code. The clock is one that runs during sleep.
  const expiries = new LRUCache<string, number>({ max: MAX_LIVE_CODES });
  const keyOf = (code: string): string => digest(code).toString('hex');
  const wrongCodesFrom = createRateLimits(WRONG_CODES);
  const subprotocol = tokenSubprotocol(token);

  return {
    check({ authorization = '', 'sec-websocket-protocol': offered = '' }) {
      if (same(/^Bearer +(.*)/i.exec(authorization)?.[1] ?? '', token)) return;
      if (offered.split(',', 2).some((name) => same(name.trim(), subprotocol))) return;
      throw new HttpError(
        401,
        'refused',
        "The token is missing or wrong. It is the host's SAYSO_TOKEN, or the file `token` in its home.",
        { 'www-authenticate': 'Bearer' },
      );
    },
    newCode() {
      const code = randomSecret();
      expiries.set(keyOf(code), Date.now() + LINK_MINUTES * 60_000);
      return code;
    },
    logIn({ code, address }) {
      const limit = wrongCodesFrom(address);
      limit.take();
      const once = code.endsWith(ONCE);
      const key = keyOf(once ? code.slice(0, -ONCE.length) : code);
      if (Date.now() > (expiries.get(key) ?? 0))
        throw new HttpError(401, 'refused', 'This link is wrong or has expired. `sayso link` prints a new one.');
      if (once) expiries.delete(key);
      limit.giveBack();
      return token;
    },
  };
}
