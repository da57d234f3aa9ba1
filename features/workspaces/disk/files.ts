import {
  chmodSync,
  closeSync,
  constants,
  fstatSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { refuse } from '#protocol/index';
import { withheldAs } from '#runtime/folders/withheld';
import { sha256 } from '#runtime/sha256';
import { MAX_FILE_BYTES } from '../limits.ts';
import { type Blobs, type FileVersion, type Version, versionOf } from '../version.ts';

const WITHHELD = {
  'version-control': 'belongs to version control',
  dependencies: 'is among the installed dependencies',
  ignored: 'is a cache',
  secret: 'may hold a secret',
};

export const statOf = (full: string): Stats | undefined => lstatSync(full, { throwIfNoEntry: false });

/** The folders that lead to a path, outermost first. */
export function parentsOf(path: string): string[] {
  const names = path.split('/');
  return names.slice(1).map((_name, index) => names.slice(0, index + 1).join('/'));
}

export const hasOddName = (path: string): boolean => /[\p{Cc}\\]/u.test(path) || !path.isWellFormed();

/** Why Sayso never reads or writes this path, in a folder or in a workspace. */
export function objectionTo(path: string): string | undefined {
  const names = path.split('/');
  if (hasOddName(path)) return 'has a control character or a backslash in its name';
  if (names.some((name) => ['', '.', '..'].includes(name))) return 'is not a plain path inside the folder';
  const withheld = names.map(withheldAs).find(Boolean);
  return withheld && WITHHELD[withheld];
}

export function requirePlain(path: string): void {
  const objection = objectionTo(path);
  if (objection) refuse(`${JSON.stringify(path)} ${objection}.`);
}

/** What is at a path, or else the link on the way to it. No link is followed. */
export function lookUp(root: string, path: string): Stats | undefined {
  for (const parent of parentsOf(path)) {
    const stat = statOf(`${root}/${parent}`);
    if (!stat?.isDirectory()) return stat?.isSymbolicLink() ? stat : undefined;
  }
  return statOf(`${root}/${path}`);
}

/** As `lookUp`, for a path that is about to be used. */
export function reach(root: string, path: string): Stats | undefined {
  requirePlain(path);
  const stat = lookUp(root, path);
  if (!stat?.isSymbolicLink()) return stat;
  refuse(`${path} is reached through a symbolic link, which may leave the folder.`);
}

function closing<T>(fd: number, use: (fd: number) => T): T {
  try {
    return use(fd);
  } finally {
    closeSync(fd);
  }
}

/** It neither follows a link nor waits on a pipe that has taken the file's place. */
export const readRegular = (full: string): Buffer =>
  closing(openSync(full, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK), (fd) => readFileSync(fd));

export const isOrdinary = (stat: Stats): boolean => stat.isFile() && stat.size <= MAX_FILE_BYTES;

/** Null where there is no file, as where there is a folder. */
export function readAt(root: string, path: string): { bytes: Buffer; version: Version; mode: number } | null {
  const stat = reach(root, path);
  if (!stat || stat.isDirectory()) return null;
  if (!isOrdinary(stat)) refuse(`${path} is too large, or is not a regular file.`);
  const bytes = readRegular(`${root}/${path}`);
  return { bytes, version: versionOf(bytes, stat.mode), mode: stat.mode };
}

/** The contents of those files that still are as described. */
export function readMatching(
  root: string,
  files: FileVersion[],
  read: (full: string) => Buffer | undefined = readRegular,
): Blobs {
  const blobs: Blobs = new Map();
  for (const { path, digest } of files) {
    const stat = blobs.has(digest) ? undefined : lookUp(root, path);
    const bytes = stat && isOrdinary(stat) ? read(`${root}/${path}`) : undefined;
    if (bytes && sha256(bytes) === digest) blobs.set(digest, bytes);
  }
  return blobs;
}

export function createFile(full: string, bytes: Uint8Array, executable: boolean): Stats {
  return closing(openSync(full, 'wx', executable ? 0o777 : 0o666), (fd) => {
    writeFileSync(fd, bytes);
    return fstatSync(fd);
  });
}

/** Makes the folders that lead to a path in a copy of Sayso's own, and removes whatever is in the way. */
export function clearWay(root: string, path: string): string {
  for (const parent of parentsOf(path)) {
    if (statOf(`${root}/${parent}`)?.isDirectory()) continue;
    rmSync(`${root}/${parent}`, { force: true });
    mkdirSync(`${root}/${parent}`);
  }
  rmSync(`${root}/${path}`, { force: true, recursive: true });
  return `${root}/${path}`;
}

export const syncPath = (full: string): void =>
  closing(openSync(full, constants.O_RDONLY | constants.O_NONBLOCK), fsyncSync);

/** Once it returns, the file outlives a power cut. Before that it is whole or absent. */
export function writeDurably(full: string, content: string | Uint8Array): void {
  writeFileSync(`${full}.tmp`, content, { flush: true });
  renameSync(`${full}.tmp`, full);
  syncPath(dirname(full));
}

function makeWritable(dir: string): void {
  chmodSync(dir, 0o700);
  for (const entry of readdirSync(dir, { withFileTypes: true })) {
    if (entry.isDirectory()) makeWritable(`${dir}/${entry.name}`);
  }
}

/** Removes a folder of Sayso's own, in which a command may have left read-only folders. */
export function removeTree(dir: string): void {
  if (statOf(dir)?.isDirectory()) makeWritable(dir);
  rmSync(dir, { recursive: true, force: true });
}
