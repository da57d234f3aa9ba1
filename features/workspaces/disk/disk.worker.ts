import { SaysoError } from '#protocol/index';
import { leftOutOf } from '#runtime/folders/walk';
import { serveWorker } from '#runtime/worker';
import type { FileVersion, Version } from '../version.ts';
import { dropBaseline, filesIn, isPrepared, readBaseline } from './baseline.ts';
import { diffOf } from './diff.ts';
import { editor } from './editor.ts';
import { isOrdinary, lookUp, readAt, readMatching, removeTree } from './files.ts';
import { catchUp, prepare } from './fill.ts';
import { flush } from './flush.ts';
import { outbox } from './outbox.ts';
import { ownContent, scan } from './scan.ts';
import { check, removeEmpty, restore, swap } from './swap.ts';

const methods = {
  prepare,
  catchUp,
  isPrepared,
  check,
  swap,
  restore,
  removeEmpty,
  removeTree,
  /** The baseline goes first, so that what a crash leaves is never taken for a workspace with files deleted. */
  removeWorkspace(base: string): void {
    dropBaseline(base);
    removeTree(base);
  },
  diffOf,
  leftOut: ({ root, paths }: { root: string; paths: string[] }) => leftOutOf(root, paths),
  ...editor,
  ...outbox,
  scan: ({ base, only }: { base: string; only?: string[] }) => scan(base, readBaseline(base), only),
  scanChanges(base: string) {
    const { files: _all, ...changed } = scan(base, readBaseline(base));
    // A command may have written them. After a power cut they are scanned again, and replace what is stored now.
    flush(
      filesIn(base),
      changed.changes.map(({ path }) => path),
    );
    return changed;
  },
  readWorkspace({ base, files }: { base: string; files: FileVersion[] }) {
    const blobs = readMatching(
      filesIn(base),
      files,
      ownContent(base, () => readBaseline(base)),
    );
    const moved = files.find(({ digest }) => !blobs.has(digest));
    if (moved)
      throw new SaysoError('busy', `${moved.path} is still being written. Try again when that work has ended.`);
    return blobs;
  },
  readMatching: ({ root, files }: { root: string; files: FileVersion[] }) => readMatching(root, files),
  readEach: ({ root, paths }: { root: string; paths: string[] }) => paths.map((path) => readAt(root, path)),
  /** Undefined for what is neither absent nor a regular file. */
  versionsAt: ({ root, paths }: { root: string; paths: string[] }): (Version | null | undefined)[] =>
    paths.map((path) => {
      const stat = lookUp(root, path);
      return !stat || stat.isDirectory() || isOrdinary(stat) ? (readAt(root, path)?.version ?? null) : undefined;
    }),
};

export type DiskWorker = typeof methods;

serveWorker(methods);
