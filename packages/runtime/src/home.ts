import { chmodSync, lstatSync, mkdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { messageOf, usageError } from '#protocol/index';
import { whileEditing } from './edit-files.ts';
import { sha256 } from './sha256.ts';
import { writePrivateFile } from './write-file.ts';

/** macOS allows 104 bytes. */
const MAX_SOCKET_PATH_BYTES = 100;
const STICKY = 0o1000;

export const shortHash = (text: string): string => sha256(text).slice(0, 12);

function makePrivate(dir: string): void {
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  const { mode, uid } = statSync(dir);
  if (mode & STICKY || uid !== process.getuid?.()) throw new Error('other users share or own it');
  if (mode & 0o077) chmodSync(dir, 0o700);
}

/** The home's real path. It is made if it is missing, and only the user can read it. */
export function openHome(env: NodeJS.ProcessEnv = process.env): string {
  const home = resolve(env.SAYSO_HOME || envPaths('sayso', { suffix: '' }).data);
  try {
    makePrivate(home);
    return realpathSync(home);
  } catch (error) {
    throw usageError(`${home} cannot be Sayso's home (${messageOf(error)}). Set SAYSO_HOME to a folder of your own.`);
  }
}

/** A home has one owner process for each database. These are its lock, and the socket that other commands use. */
export function ownerPaths(home: string, databaseUrl?: string) {
  return pathsOfOwner(home, databaseUrl ? `host-${shortHash(databaseUrl)}` : 'host');
}

export function pathsOfOwner(home: string, name: string) {
  const lock = join(home, `${name}.lock`);
  const socket = join(home, `${name}.sock`);
  if (Buffer.byteLength(socket) <= MAX_SOCKET_PATH_BYTES) return { lock, socket };

  const dir = `/tmp/sayso-${process.getuid?.()}`;
  if (lstatSync(dir, { throwIfNoEntry: false })?.isSymbolicLink()) throw usageError(`Remove the link ${dir}.`);
  makePrivate(dir);
  return { lock, socket: join(dir, `${shortHash(socket)}.sock`) };
}

/** The text of a file in the home that is made once, such as the host's id or its token. */
export function keptValue(home: string, file: string, make: () => string): string {
  const path = join(home, file);
  const isMade = (): boolean => Boolean(statSync(path, { throwIfNoEntry: false })?.size);
  if (!isMade()) whileEditing(home, () => isMade() || writePrivateFile(path, `${make()}\n`));
  return readFileSync(path, 'utf8').trim();
}

/** Where the embedded model's saved prompt prefixes are. */
export const prefixDirOf = (home: string): string => join(home, 'cache', 'prefixes');
