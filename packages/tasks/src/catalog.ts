import { readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { LRUCache } from 'lru-cache';
import { messageOf, SaysoError } from '#protocol/errors';
import type { Task } from '#protocol/task';
import { packagePath } from '#runtime/package-path';
import { readTextFile } from '#runtime/text-file';
import { digestOf } from './digest.ts';
import { parseTaskFile } from './task-file.ts';

export { parseTaskFile, type TaskFile } from './task-file.ts';

export interface Catalog {
  /** In order of name. */
  tasks: Task[];
  digest: string;
}

interface MarkdownFile {
  name: string;
  path: string;
  /** Changes when the file does. */
  stamp: string;
}

const MAX_FILE_MEGABYTES = 1;
const LARGE_FOLDER_FILES = 100;
const LISTING_MS = 2000;

const loaded = new Map<string, { stamp: string; catalog: Catalog; byStamp: Map<string, Task> }>();

const nameOf = (file: string): string => file.replace(/\.md$/i, '').normalize();

function readable<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new SaysoError('usage', `${path} cannot be read (${messageOf(error)}). Check the path and its permissions.`);
  }
}

/** A folder that does not exist has none. Editors' lock files, hidden files and a README are left out. */
function markdownFiles(dir: string): MarkdownFile[] {
  const entries = readable(dir, () => (statSync(dir, { throwIfNoEntry: false }) ? readdirSync(dir) : []));
  return entries
    .filter((entry) => /^(?![.~#]|readme\.md$).+\.md$/i.test(entry))
    .sort()
    .flatMap((entry) => {
      const path = join(dir, entry);
      const stats = readable(path, () => statSync(path));
      if (!stats.isFile()) return [];
      if (stats.size > MAX_FILE_MEGABYTES * 1e6)
        throw new SaysoError('usage', `${path} is over 1 MB. Shorten or move it.`);
      return { name: nameOf(entry), path, stamp: `${path} ${stats.ino} ${stats.size} ${stats.ctimeMs}` };
    });
}

const listings = new LRUCache<string, MarkdownFile[]>({ max: 8, ttl: LISTING_MS });

/**
 * A turn asks several times, so the list is reused for Sayso's own files and for a large folder. A file that is added,
 * removed or replaced changes the folder's time. Only one that is rewritten in place is seen late.
 */
function filesIn(dir: string): MarkdownFile[] {
  const key = `${dir} ${readable(dir, () => statSync(dir, { throwIfNoEntry: false }))?.ctimeMs}`;
  const known = listings.get(key);
  if (known) return known;
  const files = markdownFiles(dir);
  if (files.length > LARGE_FOLDER_FILES || dir.startsWith(packagePath('prompts'))) listings.set(key, files);
  return files;
}

/** Names match whatever their case, as they do on macOS and Windows. The last of a name wins. */
function byName(files: MarkdownFile[]): Map<string, MarkdownFile> {
  return new Map(files.map((file) => [file.name.toLowerCase(), file]));
}

const readText = ({ path }: MarkdownFile): string => readTextFile(path, MAX_FILE_MEGABYTES);

function readTask(file: MarkdownFile, instructions: Map<string, MarkdownFile>): Task {
  const parsed = parseTaskFile({ file: file.path, text: readText(file) });
  const instructionTexts = parsed.instructions.map((link) => {
    const linked = instructions.get(nameOf(link).toLowerCase());
    if (linked) return readText(linked).replace(/\r\n?/g, '\n').trim();
    const wanted = join(dirname(file.path), '..', 'instructions', `${nameOf(link)}.md`);
    const problem = `"instructions" links "${link}", which does not exist. Create ${wanted} or remove the link.`;
    throw new SaysoError('usage', `In the task file ${file.path}, ${problem}`);
  });
  const task = { ...parsed, name: file.name.toLowerCase(), instructionTexts };
  return { ...task, digest: digestOf(task) };
}

/**
 * The tasks in `dirs`, a later folder's replacing an earlier one's of the same name. It reads only the files that
 * changed, and while none does, it returns the same object.
 */
export function loadCatalog(dirs: string[]): Catalog {
  const folders = dirs.map((dir) => resolve(dir));
  const taskFiles = folders.flatMap(filesIn);
  const instructionFiles = folders
    .flatMap((dir) => [join(dir, '..', 'instructions'), join(dir, 'instructions')])
    .flatMap(filesIn);
  const key = folders.join('\0');
  const stamp = [...taskFiles, ...instructionFiles].map((file) => file.stamp).join('\0');
  const last = loaded.get(key);
  if (last?.stamp === stamp) return last.catalog;

  const instructions = byName(instructionFiles);
  const instructionStamp = digestOf(instructionFiles.map((file) => file.stamp));
  const byStamp = new Map<string, Task>();
  for (const file of byName(taskFiles).values()) {
    const own = file.stamp + instructionStamp;
    byStamp.set(own, last?.byStamp.get(own) ?? readTask(file, instructions));
  }
  const tasks = [...byStamp.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  const catalog = { tasks, digest: digestOf(tasks.map((task) => task.digest)) };
  loaded.set(key, { stamp, catalog, byStamp });
  return catalog;
}

/** Not a regular expression, which would try every way of sharing the name among many stars. */
function matches(pattern: string, name: string): boolean {
  const [first = '', ...inner] = pattern.split('*');
  const last = inner.pop();
  if (last === undefined) return name === pattern;
  if (!name.startsWith(first)) return false;
  let from = first.length;
  for (const part of inner) {
    const at = name.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return name.slice(from).endsWith(last);
}

/** Whether one of the task's patterns names the tool. `*` matches any run of characters. */
export function allowsTool(task: Pick<Task, 'tools'>, toolName: string): boolean {
  return task.tools.some((pattern) => matches(pattern, toolName));
}
