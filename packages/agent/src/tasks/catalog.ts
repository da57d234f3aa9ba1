import { dirname, join, resolve } from 'node:path';
import { messageOf, type SetAside, type Task, usageError } from '#protocol/index';
import { readTextFile } from '#runtime/text-file';
import { faultInSentences } from '../sentences/of-tasks.ts';
import { digestOf } from './digest.ts';
import { listMarkdown, type MarkdownFile, nameOf } from './listing.ts';
import { parseTaskFile } from './task-file.ts';

export { parseTaskFile } from './task-file.ts';

export interface Catalog {
  /** In order of name. */
  tasks: Task[];
  digest: string;
}

export interface Loaded {
  catalog: Catalog;
  /** The files and folders that the catalog does without. */
  setAside: SetAside[];
}

const MAX_FILE_MEGABYTES = 1;
/** A file may be unreadable only for a moment, so one that was set aside is tried again even if it has not changed. */
const RETRY_MS = 2000;

const loaded = new Map<string, Loaded & { stamp: string; at: number; byStamp: Map<string, Task> }>();

const readTaskText = (path: string): string => readTextFile(path, MAX_FILE_MEGABYTES);

/** For each name, what `read` makes of the last file that it can use. */
function lastUsable<T>(
  files: MarkdownFile[],
  read: (file: MarkdownFile) => T,
  onProblem: (file: MarkdownFile, problem: string) => void,
): Map<string, T> {
  const usable = new Map<string, T>();
  for (const file of files.toReversed()) {
    try {
      if (!usable.has(file.name)) usable.set(file.name, read(file));
    } catch (error) {
      onProblem(file, messageOf(error));
    }
  }
  return usable;
}

/** `instructionText` is undefined for an instruction that does not exist, and null for one that cannot be used. */
function readTask(file: MarkdownFile, instructionText: (name: string) => string | null | undefined): Task {
  const parsed = parseTaskFile({ file: file.path, text: readTaskText(file.path) });
  const fault = parsed.sentences && faultInSentences(parsed, (tool) => allowsTool(parsed, tool));
  if (fault) throw usageError(`In the task file ${file.path}, ${fault}`);
  const instructionTexts = parsed.instructions.map((link) => {
    const text = instructionText(nameOf(link));
    if (typeof text === 'string') return text;
    const wanted = join(dirname(file.path), '..', 'instructions', `${link.replace(/\.md$/i, '')}.md`);
    const problem = text === null ? 'cannot be used. Mend it' : `does not exist. Create ${wanted}`;
    const links = `"instructions" links "${link}", which ${problem} or remove the link.`;
    throw usageError(`In the task file ${file.path}, ${links}`);
  });
  const task = { ...parsed, name: file.name, instructionTexts };
  return { ...task, digest: digestOf(task) };
}

/**
 * The tasks in `dirs`, a later folder's replacing an earlier one's of the same name. A file that cannot be used is set
 * aside, and replaces nothing. It reads only the files that changed, and while no task does, the catalog is the same object.
 * `faultOf` finds what only the tools can show to be wrong.
 */
export function loadUsableTasks(dirs: string[], faultOf?: (task: Task) => string | undefined): Loaded {
  const folders = dirs.map((dir) => resolve(dir));
  const ofTasks = folders.map(listMarkdown);
  const ofInstructions = folders
    .filter((_, index) => !ofTasks[index]?.problem)
    .flatMap((dir) => [join(dir, '..', 'instructions'), join(dir, 'instructions')])
    .map(listMarkdown);
  const listings = [...ofTasks, ...ofInstructions];
  const key = folders.join('\0');
  const stamps = listings.flatMap(({ files, problem }) => problem ?? files.map((file) => file.stamp));
  const stamp = [Boolean(faultOf), ...stamps].join('\0');
  const last = loaded.get(key);
  if (last?.stamp === stamp && (last.setAside.length === 0 || performance.now() - last.at < RETRY_MS)) return last;

  const setAside = listings.flatMap(({ dir, problem }): SetAside[] =>
    problem ? [{ task: null, path: dir, problem }] : [],
  );
  const instructionFiles = ofInstructions.flatMap(({ files }) => files);
  const unreadable = new Map<string, SetAside>();
  function instructionText(name: string): string | null | undefined {
    const candidates = instructionFiles.filter((file) => file.name === name);
    const text = lastUsable(
      candidates,
      ({ path }) => readTaskText(path).replace(/\r\n?/g, '\n').trim(),
      ({ path }, problem) => unreadable.set(path, { task: null, path, problem }),
    ).get(name);
    return text ?? (candidates.length > 0 ? null : undefined);
  }

  const instructionStamp = digestOf(instructionFiles.map((file) => file.stamp));
  // Reading the tasks again is what finds an instruction that is still unusable.
  const known = last?.setAside.every(({ task }) => task) ? last.byStamp : undefined;
  const byStamp = new Map<string, Task>();
  const refused: SetAside[] = [];
  lastUsable(
    ofTasks.flatMap(({ files }) => files),
    (file) => {
      const own = file.stamp + instructionStamp;
      const task = known?.get(own) ?? readTask(file, instructionText);
      const fault = faultOf?.(task);
      if (fault) throw usageError(`In the task file ${file.path}, ${fault}`);
      byStamp.set(own, task);
    },
    ({ name, path }, problem) => refused.unshift({ task: name, path, problem }),
  );
  setAside.push(...unreadable.values(), ...refused);
  const tasks = [...byStamp.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  const digest = digestOf(tasks.map((task) => task.digest));
  const catalog = last?.catalog.digest === digest ? last.catalog : { tasks, digest };
  loaded.set(key, { stamp, at: performance.now(), catalog, setAside, byStamp });
  return { catalog, setAside };
}

/** The same for a command that checks the files, where one that cannot be used is an error. */
export function loadCatalog(dirs: string[]): Catalog {
  const { catalog, setAside } = loadUsableTasks(dirs);
  if (setAside.length > 0) throw usageError(setAside.map(({ problem }) => problem).join(' '));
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
