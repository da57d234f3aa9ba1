import { createHash } from 'node:crypto';

/** A digest of a JSON value that is short enough for a file name. */
export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);
}
