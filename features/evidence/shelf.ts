import { realpath, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { usageError } from '#protocol/index';
import type { Finder } from './finding/finder.ts';
import type { Root } from './finding/root.ts';
import type { Found } from './protocol.ts';

/** All that one request may read. */
export interface Shelf {
  finder: Finder;
  roots: Root[];
  signal?: AbortSignal;
}

export async function openRoot(given: string): Promise<Root> {
  const path = await realpath(given).catch(() => {
    throw usageError(`There is no folder or file ${given}.`);
  });
  return (await stat(path)).isDirectory()
    ? { path, folder: path }
    : { path, folder: dirname(path), only: basename(path) };
}

export function search({ finder, roots, signal }: Shelf, query: { text: string; limit: number }): Promise<Found> {
  // With few files to choose from, a cap on each would leave the result short.
  const perFile = roots.every(({ only }) => only) ? query.limit : undefined;
  return finder.query({ ...query, perFile, roots: roots.map(({ path }) => path), signal });
}

export const holds = (roots: Root[], file: { root: string; path: string }): boolean =>
  roots.some(({ folder, only = file.path }) => folder === file.root && only === file.path);
