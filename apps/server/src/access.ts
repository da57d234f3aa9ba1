import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { LRUCache } from 'lru-cache';
import type { Devices } from '#features/devices/index';
import { deviceIdOf, offeredToken } from '#protocol/index';
import { createRateLimits, type Rate } from './rate-limit.ts';
import { HttpError } from './refusal.ts';

export const LINK_MINUTES = 15;
const ONCE = '-once';
const MAX_LIVE_CODES = 1000;
const WRONG_CODES: Rate = { perSecond: 0.2, burst: 10, refusal: 'Too many wrong login codes. Wait a few seconds.' };

export const randomSecret = (): string => randomBytes(24).toString('base64url');

/** Logging in with this form of a link ends its code. It is for a browser's command line, which other users can read. */
export const forOneUse = (link: string): string => link + ONCE;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
const same = (given: string, secret: string): boolean => timingSafeEqual(digest(given), digest(secret));

/** `devices` resolves once the host has started. The host's own token needs neither it nor the database. */
export function createAccess(token: string, devices: Promise<Pick<Devices, 'identify' | 'pair'>>) {
  // Keyed by digest, so that the time of a lookup says nothing about a code. `Date.now` also counts system sleep.
  const expiries = new LRUCache<string, number>({ max: MAX_LIVE_CODES });
  const keyOf = (code: string): string => digest(code).toString('hex');
  const wrongCodesFrom = createRateLimits(WRONG_CODES);

  async function identify(given: string): Promise<string | undefined> {
    if (!deviceIdOf(given)) return undefined;
    // Any refusal but `busy` would make a client give up, and the panel forget its token.
    return (await devices).identify(given).catch(() => {
      throw new HttpError(503, 'busy', "The database is out of reach, so this device's token cannot be checked yet.");
    });
  }

  return {
    /** Rejects unless the request carries a token. A device's own gives that device's id. */
    async check({ authorization = '', 'sec-websocket-protocol': offered = '' }: IncomingHttpHeaders) {
      const bearer = /^Bearer +(.*)/i.exec(authorization)?.[1] ?? '';
      const subprotocol = Buffer.from(offeredToken(offered) ?? '', 'hex').toString();
      if (same(bearer, token) || same(subprotocol, token)) return undefined;
      const deviceId = (await identify(bearer)) ?? (await identify(subprotocol));
      if (deviceId) return deviceId;
      throw new HttpError(
        401,
        'refused',
        'The token is missing, wrong or revoked. On the host, `sayso link` logs a browser in and `sayso devices add` makes a token.',
        { 'www-authenticate': 'Bearer' },
      );
    },
    /** A code for a login link. */
    newCode(): string {
      const code = randomSecret();
      expiries.set(keyOf(code), Date.now() + LINK_MINUTES * 60_000);
      return code;
    },
    /** A device's token, in exchange for a code that has not expired. A device that is still paired keeps its `token`. */
    async logIn(attempt: { code: string; name: string; token?: string; address?: string }): Promise<string> {
      const { code, name, token: held, address } = attempt;
      const limit = wrongCodesFrom(address);
      limit.take();
      const once = code.endsWith(ONCE);
      const key = keyOf(once ? code.slice(0, -ONCE.length) : code);
      if (Date.now() > (expiries.get(key) ?? 0))
        throw new HttpError(401, 'refused', 'This link is wrong or has expired. `sayso link` prints a new one.');
      if (once) expiries.delete(key);
      limit.giveBack();
      return held && (await identify(held)) ? held : (await (await devices).pair(name)).token;
    },
  };
}

export type Access = ReturnType<typeof createAccess>;
