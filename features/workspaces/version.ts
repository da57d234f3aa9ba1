import { sha256 } from '#runtime/sha256';
import type { ChangedFile } from './protocol.ts';

/** One state of a regular file. */
export interface Version {
  digest: string;
  size: number;
  executable: boolean;
}

export type FileVersion = Version & { path: string };

/** Null is no file. */
export interface Change {
  path: string;
  before: Version | null;
  after: Version | null;
}

/** File contents by digest. */
export type Blobs = Map<string, Uint8Array>;

export function versionOf(bytes: Uint8Array, mode = 0): Version {
  return { digest: sha256(bytes), size: bytes.length, executable: (mode & 0o100) !== 0 };
}

export function isSame(one: Version | null | undefined, other: Version | null | undefined): boolean {
  return one?.digest === other?.digest && one?.executable === other?.executable;
}

export const byPath = (one: { path: string }, other: { path: string }): number => (one.path < other.path ? -1 : 1);

const identityOf = (version: Version | null): unknown => version && [version.digest, version.executable];

export function digestOfChanges(changes: Change[], folder = ''): string {
  const listed = changes
    .toSorted(byPath)
    .map(({ path, before, after }) => [path, identityOf(before), identityOf(after)]);
  return sha256(JSON.stringify([folder, listed]));
}

export function digestOfFiles(files: FileVersion[]): string {
  return sha256(JSON.stringify(files.toSorted(byPath).map((file) => [file.path, identityOf(file)])));
}

export function filesOf(changes: Change[], side: 'before' | 'after'): FileVersion[] {
  return changes.flatMap((change) => (change[side] ? [{ ...change[side], path: change.path }] : []));
}

export const reversed = (changes: Change[]): Change[] =>
  changes.map(({ path, before, after }) => ({ path, before: after, after: before }));

export function changedFile({ path, before, after }: Change): ChangedFile {
  return { path, kind: !before ? 'added' : after ? 'changed' : 'deleted' };
}
