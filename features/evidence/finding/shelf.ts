import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { tryOr } from '#protocol/index';
import { sha256 } from '#runtime/sha256';

/** Raise it whenever parsing or indexing changes what is stored. */
const FORMAT = 6;
const CHECK_BYTES = 64;

const checkOf = (body: Uint8Array): string => sha256(`${FORMAT}${sha256(body)}`);

/** Values that can always be made again. One that is torn, or of another format, reads as absent. */
export type Shelf = ReturnType<typeof openShelf>;

export function openShelf(dir: string) {
  return {
    get<T>(name: string): T | undefined {
      return tryOr(() => {
        const stored = readFileSync(join(dir, name));
        const body = stored.subarray(CHECK_BYTES);
        return stored.toString('latin1', 0, CHECK_BYTES) === checkOf(body) ? deserialize(body) : undefined;
      });
    },
    put(name: string, value: unknown) {
      const body = serialize(value);
      const staged = join(dir, `${randomUUID()}.tmp`);
      try {
        mkdirSync(dir, { recursive: true, mode: 0o700 });
        writeFileSync(staged, Buffer.concat([Buffer.from(checkOf(body)), body]), { mode: 0o600 });
        renameSync(staged, join(dir, name));
      } catch {
        // On a full disk, searching goes on from memory.
        rmSync(staged, { force: true });
      }
    },
    remove: (name: string) => rmSync(join(dir, name), { force: true }),
  };
}
