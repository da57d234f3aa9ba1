import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { Devices } from '#features/devices/index';
import { type AskingDevice, deviceIdOf, offeredToken } from '#protocol/index';
import { createCodes } from '#runtime/login-codes';
import { createRateLimits, type Rate } from './rate-limit.ts';
import { HttpError } from './refusal.ts';

const ONCE = '-once';
const WRONG_CODES: Rate = { perSecond: 0.2, burst: 10, refusal: 'Too many wrong login codes. Wait a few seconds.' };

/** Logging in with this form of a link ends its code. It is for a browser's command line, which other users can read. */
export const forOneUse = (link: string): string => link + ONCE;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
const same = (given: string, secret: string): boolean => timingSafeEqual(digest(given), digest(secret));

/** `devices` resolves once the host has started. The host's own token needs neither it nor the database. */
export function createAccess(
  token: string,
  devices: Promise<Pick<Devices, 'identify' | 'pair' | 'invited' | 'isPaired'>>,
) {
  /** Each code stands for the ids of the devices that it has paired. */
  const codes = createCodes<string[]>();
  const wrongCodesFrom = createRateLimits(WRONG_CODES);

  async function identify(given: string): Promise<AskingDevice | undefined> {
    if (!deviceIdOf(given)) return undefined;
    // Any refusal but `busy` would make a client give up, and the panel forget its token.
    return (await devices).identify(given).catch(() => {
      throw new HttpError(503, 'busy', "The database is out of reach, so this device's token cannot be checked yet.");
    });
  }

  /** A code ends when a device that it paired is revoked, since that device may still hold it. */
  async function redeem(code: string): Promise<string[] | undefined> {
    const once = code.endsWith(ONCE);
    const ids = codes.redeem(once ? code.slice(0, -ONCE.length) : code, { once });
    for (const id of ids ?? []) if (!(await (await devices).isPaired(id))) return undefined;
    return ids;
  }

  return {
    /** Rejects unless the request carries a token. A device's own gives that device. */
    async check({ authorization = '', 'sec-websocket-protocol': offered = '' }: IncomingHttpHeaders) {
      const bearer = /^Bearer +(.*)/i.exec(authorization)?.[1] ?? '';
      const subprotocol = Buffer.from(offeredToken(offered) ?? '', 'hex').toString();
      if (same(bearer, token) || same(subprotocol, token)) return undefined;
      const device = (await identify(bearer)) ?? (await identify(subprotocol));
      if (device) return device;
      throw new HttpError(
        401,
        'refused',
        'The token is missing, wrong or revoked. On the host, `sayso link` logs a browser in and `sayso devices add` makes a token.',
        { 'www-authenticate': 'Bearer' },
      );
    },
    /** A code for a login link. */
    newCode: (): string => codes.issue([]),
    /**
     * A device's token, in exchange for a code that has not expired. A device that is still paired keeps its `token`
     * if that gives what the code does.
     */
    async logIn(attempt: { code: string; name: string; token?: string; address?: string }) {
      const { code, name, token: held, address } = attempt;
      const limit = wrongCodesFrom(address);
      limit.take();
      const pairedByCode = await redeem(code);
      const isOwners = pairedByCode !== undefined;
      const invited = isOwners ? undefined : (await devices).invited(code);
      if (!isOwners && !invited)
        throw new HttpError(401, 'refused', 'This link is wrong or has expired. `sayso link` prints a new one.');
      limit.giveBack();
      if (held && isOwners && (await identify(held))?.talkOnly === false) return { token: held, talkOnly: false };
      const paired = await (await devices).pair({ ...invited, name: invited?.name ?? name });
      pairedByCode?.push(paired.id);
      return { token: paired.token, talkOnly: !isOwners };
    },
  };
}

export type Access = ReturnType<typeof createAccess>;
