import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { sha256 } from './sha256.ts';

export const LINK_MINUTES = 15;
const MAX_LIVE_CODES = 1000;

export const randomSecret = (): string => randomBytes(24).toString('base64url');

/** Codes for login links, each of which stands for a value until it expires. */
export function createCodes<Value>() {
  // Keyed by digest, so that the time of a lookup says nothing about a code. `Date.now` also counts system sleep.
  const live = new LRUCache<string, { value: Value; expiresAt: number }>({ max: MAX_LIVE_CODES });
  return {
    issue(value: Value): string {
      const code = randomSecret();
      live.set(sha256(code), { value, expiresAt: Date.now() + LINK_MINUTES * 60_000 });
      return code;
    },
    redeem(code: string, { once }: { once: boolean }): Value | undefined {
      const found = live.get(sha256(code));
      if (once) live.delete(sha256(code));
      return found && Date.now() <= found.expiresAt ? found.value : undefined;
    },
  };
}
