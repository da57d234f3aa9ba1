import { mkdir, readdir, readFile, realpath, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { digestOf } from '#agent/tasks/digest';
import { messageOf, SaysoError, usageError } from '#protocol/index';
import { parseJsonText } from '#runtime/json-text';
import { decodeText } from '#runtime/text-file';
import { SOURCE_BYTES, SOURCE_FILES, size } from './limits.ts';
import { storeNameSchema } from './protocol.ts';
import { parseAuthored } from './store-json.ts';
import type { Files } from './types.ts';

const SOURCE_FILE = /\.(tsx?|jsx?|json|md|css|svg|txt)$/;
const LEFT_OUT = /^(\..*|node_modules|tsconfig\.json)$/;
const MAX_FOLDERS = 1000;

const exportSchema = z.object({
  saysoStore: z.literal(1, 'expected a file made by `sayso store export`'),
  name: storeNameSchema,
  files: z.record(z.string(), z.string()),
});

const tooLarge = (): SaysoError =>
  usageError(`A Store has at most ${SOURCE_FILES} files, of ${size(SOURCE_BYTES)} in all.`);

/** The name of the Store in a folder, such as "reading-log" for "Reading Log". */
export function nameAfter(folder: string): string {
  const plain = basename(folder)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^-/, '');
  // Two folders that are named in another script must not share a name, and so their data.
  const isSpelled = /[a-z]/.test(plain) || !/\p{L}/u.test(basename(folder));
  if (!isSpelled) return `store-${digestOf(basename(folder).normalize()).slice(0, 6)}`;
  return (/^[a-z]/.test(plain) ? plain : `store-${plain}`).slice(0, 28).replace(/-$/, '');
}

/** The files that count, in order of path. No path leaves the folder. */
export function sourceFiles(files: Files): Files {
  const kept = Object.entries(files)
    .filter(([path]) => SOURCE_FILE.test(path) && path.split(/[/\\]/).every((part) => part && !LEFT_OUT.test(part)))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const bytes = kept.reduce((sum, [path, text]) => sum + Buffer.byteLength(path + text), 0);
  if (kept.length > SOURCE_FILES || bytes > SOURCE_BYTES) throw tooLarge();
  return Object.fromEntries(kept);
}

async function readText(path: string, mostBytes: number): Promise<string> {
  if ((await stat(path)).size > mostBytes) throw tooLarge();
  return decodeText(await readFile(path), path);
}

/** Links are not followed. */
async function readFolder(root: string): Promise<Files> {
  const files: Files = {};
  const folders = [''];
  let [bytes, count] = [0, 0];
  for (const folder of folders) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      const path = folder + entry.name;
      if (LEFT_OUT.test(entry.name)) continue;
      if (entry.isDirectory() && folders.push(`${path}/`) > MAX_FOLDERS) throw tooLarge();
      if (!entry.isFile() || !SOURCE_FILE.test(path)) continue;
      if (++count > SOURCE_FILES) throw tooLarge();
      files[path] = await readText(join(root, path), SOURCE_BYTES - bytes);
      bytes += files[path].length;
    }
  }
  return files;
}

const onDisk = <T>(path: string, verb: string, work: Promise<T>): Promise<T> =>
  work.catch((error: NodeJS.ErrnoException) => {
    if (error instanceof SaysoError) throw error;
    const problem = { ENOENT: 'does not exist', EEXIST: 'already exists' }[String(error.code)];
    throw usageError(`${path} ${problem ?? `cannot be ${verb} (${messageOf(error)})`}.`);
  });

/** A Store's folder, or a file that was exported. `path` is the real one. */
export function readSource(given: string): Promise<{ name: string; files: Files; path: string }> {
  async function read(path: string): ReturnType<typeof readSource> {
    const stats = await stat(path);
    if (stats.isFile()) {
      const written = parseJsonText(await readText(path, 4 * SOURCE_BYTES), given);
      const { name, files } = parseAuthored(exportSchema, written, given);
      return { name, files, path };
    }
    if (!(await readdir(path)).includes('store.json')) {
      throw usageError(`${given} has no store.json. \`sayso store new\` makes a Store.`);
    }
    return { name: nameAfter(path), files: await readFolder(path), path };
  }
  return onDisk(given, 'read', realpath(given).then(read));
}

/** Overwrites nothing. */
export function writeFolder(dir: string, files: Files): Promise<void> {
  async function write(): Promise<void> {
    await mkdir(dir, { recursive: true });
    if ((await readdir(dir)).some((entry) => !entry.startsWith('.'))) {
      throw usageError(`${dir} is not empty. Name a new folder.`);
    }
    for (const [path, text] of Object.entries(files)) {
      await mkdir(dirname(join(dir, path)), { recursive: true });
      await writeFile(join(dir, path), text, { flag: 'wx' });
    }
  }
  return onDisk(dir, 'written', write());
}

export function writeExport(path: string, { name, files }: { name: string; files: Files }): Promise<void> {
  const text = `${JSON.stringify({ saysoStore: 1, name, files } satisfies z.infer<typeof exportSchema>, null, 2)}\n`;
  return onDisk(path, 'written', writeFile(path, text, { flag: 'wx' }));
}
