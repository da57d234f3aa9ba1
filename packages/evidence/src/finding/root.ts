import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { SaysoError } from '#protocol/errors';
import { digestOf } from './digest.ts';

export interface Root {
  /** The real path of the folder or single file. */
  path: string;
  folder: string;
  /** The single file's name. */
  only?: string;
}

export function findRoot(given: string): Root | undefined {
  try {
    const path = realpathSync.native(given);
    return statSync(path).isDirectory()
      ? { path, folder: path }
      : { path, folder: dirname(path), only: basename(path) };
  } catch {
    return undefined;
  }
}

export function requireRoot(given: string): Root {
  const root = findRoot(given);
  if (!root) throw new SaysoError('usage', `There is no folder or file to read at ${given}.`);
  return root;
}

export const rootIndexDir = (indexDir: string, rootPath: string): string =>
  join(indexDir, digestOf(rootPath).slice(0, 32));
