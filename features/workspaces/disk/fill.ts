import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { type Walk, walkFolder } from '#runtime/folders/walk';
import { holdsPrivateKey } from '#runtime/folders/withheld';
import { LIMITS, MAX_FILE_BYTES, requireWithinLimit } from '../limits.ts';
import type { Surroundings } from '../types.ts';
import { type Blobs, type Change, type FileVersion, filesOf, isSame, type Version, versionOf } from '../version.ts';
import { type Baseline, dropBaseline, filesIn, isSettled, readBaseline, stampOf, writeBaseline } from './baseline.ts';
import { linkDependencies } from './dependencies.ts';
import {
  clearWay,
  createFile,
  hasOddName,
  lookUp,
  objectionTo,
  parentsOf,
  readRegular,
  removeTree,
  requirePlain,
} from './files.ts';
import { flush } from './flush.ts';
import { INSTRUCTIONS_FILE, withInstructions } from './instructions.ts';
import { ownContent, scan } from './scan.ts';

interface Source {
  /** The workspace's own folder, which holds its files and its baseline. */
  base: string;
  folder?: string;
  instructions: string;
}

export interface Filled extends Surroundings {
  /** The files that changed both in the folder and in the workspace. */
  conflicts: string[];
}

const EMPTY = new Uint8Array();

export function blobOf(blobs: Blobs, { digest }: Version): Uint8Array {
  const bytes = blobs.get(digest);
  if (!bytes) throw new Error(`the contents ${digest} are missing from the database`);
  return bytes;
}

function walkSource(folder: string): Walk {
  const walk = walkFolder(folder, { maxFileBytes: MAX_FILE_BYTES, maxFiles: LIMITS.workspace.files });
  requireWithinLimit('workspace', walk.files);
  return { ...walk, files: walk.files.filter(({ path }) => !hasOddName(path)) };
}

/** Tells whether a file at a path would be where one of these needs a folder, or the other way round. */
function clashesWith(paths: Iterable<string>): (path: string) => boolean {
  const files = new Set(paths);
  const folders = new Set([...files].flatMap(parentsOf));
  return (path) => files.size > 0 && (folders.has(path) || parentsOf(path).some((parent) => files.has(parent)));
}

/** Another program may remove a file between the walk and the read. */
function readIfThere(full: string): Buffer | undefined {
  try {
    return readRegular(full);
  } catch (error) {
    if (['ENOENT', 'EACCES'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

/** Brings a copy and its baseline up to date with the folder, and leaves its `work` alone. */
function follow(folder: string, dir: string, baseline: Baseline, work?: Map<string, Change>): Filled {
  const lookedAt = Date.now();
  const walk = walkSource(folder);
  const conflicts: string[] = [];
  const made = new Set<string>();
  const clashes = clashesWith(filesOf([...(work?.values() ?? [])], 'after').map(({ path }) => path));
  function place(path: string): string {
    // Nothing is in the way in a new copy, so each of its folders is looked at once.
    if (!work && made.has(dirname(path))) return `${dir}/${path}`;
    made.add(dirname(path));
    return clearWay(dir, path);
  }

  const present = new Set(walk.files.map(({ path }) => path));
  for (const [path, { source }] of baseline.files) {
    if (source === null || present.has(path)) continue;
    if (work?.get(path)?.after) conflicts.push(path);
    else {
      baseline.files.delete(path);
      if (lookUp(dir, path)?.isFile()) rmSync(`${dir}/${path}`);
    }
  }
  for (const file of walk.files) {
    const { path } = file;
    const [was, change] = [baseline.files.get(path), work?.get(path)];
    if (was?.source === stampOf(file)) continue;
    const bytes = readIfThere(`${walk.root}/${path}`);
    if (!bytes || holdsPrivateKey(bytes)) continue;
    const version = versionOf(bytes, file.mode);
    const source = isSettled(file, lookedAt) ? stampOf(file) : '';
    if (was && isSame(was, version)) was.source = source;
    else if (change ? !isSame(change.after, version) : clashes(path)) conflicts.push(path);
    else {
      const copy = change ? '' : stampOf(createFile(place(path), bytes, version.executable));
      baseline.files.set(path, { ...version, source, copy });
    }
  }
  for (const { path, target } of walk.links) {
    if (clashes(path)) conflicts.push(path);
    else if (!work?.has(path)) symlinkSync(relative(dirname(path), target) || '.', clearWay(dir, path));
  }
  const { links, ...surroundings } = linkDependencies(walk, dir);
  baseline.links = [...walk.links.map(({ path }) => path), ...links];
  return { ...surroundings, conflicts };
}

/** Puts other instructions in place of those that a workspace's AGENTS.md has. */
function instruct({ base, instructions }: Source, baseline: Baseline): void {
  if (!instructions && !baseline.instructions) return;
  const [dir, path] = [filesIn(base), INSTRUCTIONS_FILE];
  const stat = lookUp(dir, path);
  const own = stat?.isFile() ? ownContent(base, () => baseline)(`${dir}/${path}`) : linkedText(dir, baseline);
  // An edit that mixed the instructions into the rest was left out of every proposal. The folder's text comes back.
  if (!own) baseline.files.delete(path);
  const bytes = withInstructions(own ?? EMPTY, instructions);
  const full = clearWay(dir, path);
  if (bytes.length > 0 || (stat && baseline.files.has(path)))
    createFile(full, bytes, Boolean(stat?.isFile() && stat.mode & 0o100));
  baseline.instructions = instructions;
}

/** The text behind an AGENTS.md that is a link to another of the workspace's files. */
function linkedText(dir: string, { links }: Baseline): Uint8Array {
  const [link] = links.includes(INSTRUCTIONS_FILE)
    ? walkFolder(dir, { only: [INSTRUCTIONS_FILE], original: null }).links
    : [];
  return link && !objectionTo(link.target) && lookUp(dir, link.target)?.isFile()
    ? readRegular(`${dir}/${link.target}`)
    : EMPTY;
}

const NO_FOLDER: Filled = { readOnly: [], env: {}, conflicts: [] };

/** Makes a workspace from nothing: the folder's files, then the seed's where the folder has none, then the work. */
export function prepare(input: Source & { seed: FileVersion[]; work: Change[]; blobs: Blobs }): Filled {
  const { base, folder, seed, work, blobs } = input;
  const dir = filesIn(base);
  dropBaseline(base);
  removeTree(dir);
  mkdirSync(dir, { recursive: true });
  const baseline: Baseline = { folder, files: new Map(), links: [], instructions: '', writtenAt: 0 };
  const filled = folder ? follow(folder, dir, baseline) : NO_FOLDER;
  const put = (path: string, version: Version): string =>
    stampOf(createFile(clearWay(dir, path), blobOf(blobs, version), version.executable));

  for (const { path, ...version } of seed) {
    requirePlain(path);
    if (!lookUp(dir, path)) baseline.files.set(path, { ...version, source: null, copy: put(path, version) });
  }
  const conflicts: string[] = [];
  const changed = new Set(work.map(({ path }) => path));
  const clashes = clashesWith([...baseline.files.keys(), ...baseline.links].filter((path) => !changed.has(path)));
  for (const { path, before, after } of work.toSorted((one, other) => Number(!!one.after) - Number(!!other.after))) {
    requirePlain(path);
    const was = baseline.files.get(path);
    if (isSame(was, after)) continue;
    if (!isSame(was, before) || (after && clashes(path))) conflicts.push(path);
    else if (after) put(path, after);
    else rmSync(`${dir}/${path}`);
  }
  instruct(input, baseline);
  // A copy that a power cut had emptied would be taken for an edit, so the files reach the disk before the baseline.
  flush(dir, [...baseline.files.keys(), ...changed, INSTRUCTIONS_FILE]);
  writeBaseline(base, baseline);
  return { ...filled, conflicts };
}

/** The changes that have not gone to the folder. Those that have join the baseline, to be compared with the folder. */
function unapplied(base: string, baseline: Baseline, applied: Change[]): Map<string, Change> {
  const work = new Map(scan(base, baseline).changes.map((change) => [change.path, change]));
  for (const { path, after } of applied) {
    if (!work.has(path) || !isSame(work.get(path)?.after, after)) continue;
    work.delete(path);
    if (after) baseline.files.set(path, { ...after, source: '', copy: '' });
    else baseline.files.delete(path);
  }
  return work;
}

/** Readies a workspace for more work. What the folder has gained since, an applied proposal included, is no change. */
export function catchUp(source: Source & { applied: Change[] }): Filled {
  const { base, folder, applied } = source;
  const baseline = readBaseline(base);
  const before = new Map(baseline.files);
  instruct({ base, instructions: '' }, baseline);
  const filled = folder ? follow(folder, filesIn(base), baseline, unapplied(base, baseline, applied)) : NO_FOLDER;
  instruct(source, baseline);
  const paths = [...new Set([...before.keys(), ...baseline.files.keys()])];
  const followed = paths.filter((path) => before.get(path) !== baseline.files.get(path));
  flush(filesIn(base), [...followed, INSTRUCTIONS_FILE]);
  writeBaseline(base, baseline);
  return filled;
}
