import { existsSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { tryOr, usageError } from '#protocol/index';
import { DAY_MS } from '#runtime/durations';
import { isWithin } from '#runtime/folders/walk';
import { sha256 } from '#runtime/sha256';

const MAX_UNUSED_MS = 90 * DAY_MS;

export interface Root {
  /** The real path of the folder or single file. */
  path: string;
  /** What its passages name as their root. */
  folder: string;
  /** Set when the root is this one file of `folder`. Its neighbours may not be read. */
  only?: string;
  /** What a registered folder is called. */
  name?: string;
}

export interface Places {
  indexDir: string;
  /** Sayso's own data. It is left out of any root that contains it. */
  home?: string;
}

export const isPrivate = (path: string, root: Root, { indexDir, home = indexDir }: Places): boolean =>
  isWithin(path, indexDir) || (isWithin(path, home) && !root.path.startsWith(`${home}/`));

export function findRoot(given: string): Root | undefined {
  return tryOr(() => {
    const path = realpathSync.native(given);
    return statSync(path).isDirectory()
      ? { path, folder: path }
      : { path, folder: dirname(path), only: basename(path) };
  });
}

export function requireRoot(given: string): Root {
  const root = findRoot(given);
  if (!root) throw usageError(`There is no folder or file to read at ${given}.`);
  return root;
}

export const rootIndexDir = (indexDir: string, rootPath: string): string =>
  join(indexDir, sha256(rootPath).slice(0, 32));

/** Deletes the indexes that have not been written for months. One that is still wanted is made again. */
export function pruneIndexes(indexDir: string): void {
  for (const name of existsSync(indexDir) ? readdirSync(indexDir) : []) {
    const dir = join(indexDir, name);
    const writtenAt = statSync(dir, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (/^[\da-f]{32}$/.test(name) && Date.now() - writtenAt > MAX_UNUSED_MS)
      rmSync(dir, { recursive: true, force: true });
  }
}
