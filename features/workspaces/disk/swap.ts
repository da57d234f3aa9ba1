import { chmodSync, mkdirSync, readdirSync, realpathSync, renameSync, rmdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { DEFAULT_LANGUAGE } from '#language/files';
import { messageOf, refuse } from '#protocol/index';
import { say, sayPaths } from '../say.ts';
import { type Blobs, type Change, isSame, versionOf } from '../version.ts';
import { parentsOf, reach, readAt, readRegular, statOf, syncPath, writeDurably } from './files.ts';
import { blobOf } from './fill.ts';

/** What a change does to a folder besides its files' contents. */
export interface Footprint {
  /** The folders that it makes, outermost first. */
  madeDirs: string[];
  /** The permissions of the files that it replaces or deletes. */
  modes: [path: string, mode: number][];
}

/**
 * One write to a user's folder. New files wait in `stage`, inside the folder, and the originals are moved there. Every
 * step is a rename, so `stage` always shows how far it got, and going back needs no space and loses no byte.
 */
export interface Swap {
  root: string;
  stage: string;
  changes: Change[];
}

const READY = 'ready';

function refuseChanged(paths: string[], language = DEFAULT_LANGUAGE): never {
  refuse(say(language, 'changed_meanwhile', { paths: sayPaths(paths, language), count: paths.length }));
}

/** Refuses unless every file is as the changes expect it. Returns what undoing them will need. */
export function check({
  root,
  changes,
  language = DEFAULT_LANGUAGE,
}: Omit<Swap, 'stage'> & { language?: string }): Footprint & { originals: Blobs } {
  if (!statOf(root)?.isDirectory() || realpathSync.native(root) !== root) {
    refuse(say(language, 'folder_missing', { root }));
  }
  const originals: Blobs = new Map();
  const modes: Footprint['modes'] = [];
  const changed = changes.filter(({ path, before }) => {
    const file = readAt(root, path);
    if (file) originals.set(file.version.digest, file.bytes);
    if (file) modes.push([path, file.mode & 0o777]);
    return !isSame(file?.version, before);
  });
  if (changed.length > 0)
    refuseChanged(
      changed.map(({ path }) => path),
      language,
    );
  const needed = new Set(changes.flatMap(({ path, after }) => (after ? parentsOf(path) : [])));
  return { originals, modes, madeDirs: [...needed].filter((path) => !reach(root, path)?.isDirectory()) };
}

/** Fails on a folder that has any file in it. */
function removeEmptyTree(dir: string): void {
  for (const entry of readdirSync(dir, { withFileTypes: true })) {
    if (entry.isDirectory()) removeEmptyTree(`${dir}/${entry.name}`);
  }
  rmdirSync(dir);
}

function moveIn(from: string, root: string, path: string): void {
  const there = reach(root, path);
  if (there?.isDirectory()) removeEmptyTree(`${root}/${path}`);
  else if (there) refuseChanged([path]);
  mkdirSync(dirname(`${root}/${path}`), { recursive: true });
  renameSync(from, `${root}/${path}`);
}

function syncAll({ root, stage, changes }: Swap): void {
  const parents = [...new Set(changes.flatMap(({ path }) => parentsOf(path)))];
  const dirs = parents.filter((path) => reach(root, path)?.isDirectory()).map((path) => `${root}/${path}`);
  for (const dir of [stage, root, ...dirs]) syncPath(dir);
}

/** If it throws or is cut short, `restore` puts the folder back. `modes` are for the files that it brings back. */
export function swap(input: Swap & { blobs: Blobs; modes: Footprint['modes'] }): void {
  const { root, stage, changes, blobs } = input;
  const modes = new Map(input.modes);
  const deleted = new Map(
    changes.flatMap(({ path, before, after }) => (before && !after ? [[before.digest, path]] : [])),
  );
  for (const [index, { path, before, after }] of changes.entries()) {
    if (!after) continue;
    const staged = `${stage}/new-${index}`;
    // A file that is only moved keeps its permissions too.
    const predecessor = before ? path : deleted.get(after.digest);
    const present = predecessor === undefined ? undefined : reach(root, predecessor)?.mode;
    const kept = before?.executable === after.executable ? present : (modes.get(path) ?? present);
    writeFileSync(staged, blobOf(blobs, after), { mode: kept ?? (after.executable ? 0o777 : 0o666), flush: true });
    if (kept === undefined) continue;
    const withExecute = after.executable ? kept | ((kept & 0o444) >> 2) : kept & ~0o111;
    chmodSync(staged, (Boolean(kept & 0o100) === after.executable ? kept : withExecute) & 0o777);
  }
  writeDurably(`${stage}/${READY}`, JSON.stringify(changes.map(({ path }) => path)));
  syncPath(root);

  // Deletions go first, because a new file may need the name of a deleted folder, or the other way round.
  const ordered = [...changes.entries()].sort(([, one], [, other]) => Number(!!one.after) - Number(!!other.after));
  for (const [index, { path, before, after }] of ordered) {
    const old = `${stage}/old-${index}`;
    if (before) {
      const stat = reach(root, path);
      if (!stat?.isFile()) refuseChanged([path]);
      renameSync(`${root}/${path}`, old);
      // It is compared after the move, so that no edit can come between the check and the replacement.
      if (!isSame(versionOf(readRegular(old), stat.mode), before)) refuseChanged([path]);
    }
    if (after) moveIn(`${stage}/new-${index}`, root, path);
  }
  syncAll(input);
}

/** Removes those of the folders that are empty, innermost first. */
export function removeEmpty({ root, dirs }: { root: string; dirs: string[] }): void {
  for (const path of dirs.toSorted().reverse()) {
    if (reach(root, path)?.isDirectory() && readdirSync(`${root}/${path}`).length === 0) rmdirSync(`${root}/${path}`);
  }
}

/** Reverses as much of a swap as took place, and may itself be repeated. It never overwrites a later edit. */
export function restore(input: Swap & { madeDirs: string[] }): void {
  const { root, stage, changes, madeDirs } = input;
  if (!statOf(`${stage}/${READY}`)) return;
  const failures = new Map<string, string>();
  function forEach(step: (change: Change, staged: { added: string; old: string }) => void): void {
    for (const [index, change] of changes.entries()) {
      try {
        step(change, { added: `${stage}/new-${index}`, old: `${stage}/old-${index}` });
      } catch (error) {
        if (!failures.has(change.path)) failures.set(change.path, messageOf(error));
      }
    }
  }

  forEach(({ path, before, after }, { added, old }) => {
    if (!after || statOf(added) || (before && !statOf(old))) return;
    const file = readAt(root, path);
    if (file && file.version.digest !== after.digest) refuseChanged([path]);
    if (file) renameSync(`${root}/${path}`, added);
  });
  forEach(({ path }, { old }) => statOf(old) && moveIn(old, root, path));
  const [cause] = failures.values();
  if (cause) refuse(`I could not put back ${sayPaths([...failures.keys()])}: ${cause}`);
  removeEmpty({ root, dirs: madeDirs });
  syncAll(input);
}
