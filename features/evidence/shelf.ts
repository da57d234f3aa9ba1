import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, posix } from 'node:path';
import { refuse, usageError } from '#protocol/index';
import type { Finder } from './finding/finder.ts';
import type { Root } from './finding/root.ts';
import type { Found, Passage, SkippedFile } from './protocol.ts';

const FEW_FILES = 50;
const EMBEDDING_WAIT_MS = 8000;

/** All that one request may read. */
export interface Shelf {
  finder: Finder;
  roots: Root[];
  /** Registered folders that are not where they were, which every result names. */
  lost?: SkippedFile[];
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

export async function search(
  { finder, roots, lost = [], signal }: Shelf,
  query: { text: string; limit: number; nearest?: boolean },
): Promise<Found> {
  // With few files to choose from, a cap on each would leave the result short.
  const perFile = roots.every(({ only }) => only) ? query.limit : undefined;
  const found = await finder.query({ ...query, perFile, roots: roots.map(({ path }) => path), signal });
  return { ...found, unreadable: [...lost, ...found.unreadable] };
}

/** The same, but a few files that are still being embedded are waited for, since a question seldom uses their words. */
export async function searchWithMeaning(shelf: Shelf, query: Parameters<typeof search>[1]): Promise<Found> {
  const found = await search(shelf, query);
  if (found.meaning !== 'pending' || (found.files > FEW_FILES && found.outcome === 'found')) return found;
  const waiting = AbortSignal.timeout(EMBEDDING_WAIT_MS);
  const signal = shelf.signal ? AbortSignal.any([shelf.signal, waiting]) : waiting;
  await shelf.finder.settle({ roots: shelf.roots.map(({ path }) => path), signal }).catch(() => {});
  return search(shelf, query);
}

/** A question about one file need share no word with it, so the file's start is evidence too. */
export async function openingOf({ finder, roots: [root, another], signal }: Shelf): Promise<Passage[]> {
  if (!root?.only || another) return [];
  return (await finder.file({ root: root.folder, path: root.only, signal }))?.passages ?? [];
}

export const holds = (roots: Root[], file: { root: string; path: string }): boolean =>
  roots.some(({ folder, only = file.path }) => folder === file.root && only === file.path);

/** The passage that `PATH` or `PATH:FIRST-LAST` names, from the first root that has it, read now. */
export async function readNamed({ finder, roots, signal }: Shelf, name: string): Promise<Passage> {
  const [, written = name, first, last = first] = /^(.*):(\d+)(?:-(\d+))?$/s.exec(name) ?? [];
  for (const { folder: root, only } of roots) {
    const path = posix.normalize(written);
    const passages = only === undefined || only === path ? (await finder.file({ root, path, signal }))?.passages : [];
    const lastLine = passages?.at(-1)?.endLine;
    if (!lastLine) continue;
    const [startLine, endLine] = [Number(first ?? 1), Math.min(Number(last ?? lastLine), lastLine)];
    const inRange = startLine >= 1 && startLine <= endLine;
    const passage = inRange && (await finder.reopen({ root, path, startLine, endLine, signal }));
    if (passage) return passage;
    refuse(`${path} has no lines ${first}-${last}: its text ends at line ${lastLine}.`);
  }
  refuse(`${written} is not among the files that are searched.`);
}
