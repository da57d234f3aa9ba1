import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { CoreServices } from '#agent/index';
import { sha256 } from '#runtime/sha256';

const PROOF_MS = 3_600_000;
const MAX_PROOFS = 1000;

/** They are kept in memory, so a restart ends them. */
export function createProofs(): CoreServices['proofs'] {
  // Keyed by digest, so that the time of a lookup says nothing. `Date.now` also counts system sleep.
  const expiries = new LRUCache<string, number>({ max: MAX_PROOFS });
  return {
    issue() {
      const proof = randomBytes(24).toString('base64url');
      expiries.set(sha256(proof), Date.now() + PROOF_MS);
      return proof;
    },
    holds: (proof) => Date.now() < (expiries.get(sha256(proof)) ?? 0),
  };
}
