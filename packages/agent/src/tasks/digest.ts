import { sha256 } from '#runtime/sha256';

/** A digest of a JSON value that is short enough for a file name. */
export function digestOf(value: unknown): string {
  return sha256(JSON.stringify(value)).slice(0, 32);
}
