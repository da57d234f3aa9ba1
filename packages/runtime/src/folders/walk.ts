import { type Dirent, existsSync, lstatSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { messageOf, refuse, SaysoError, tryOr, usageError } from '#protocol/index';
import { usersIgnoreFile } from './git-config.ts';
import { withheldAs } from './withheld.ts';

/** Later ones overrule earlier ones, and a deeper folder's overrule its parent's. */
export const IGNORE_FILES = ['.gitignore', '.ignore', '.saysoignore'];
const EXCLUDE_FILE = '.git/info/exclude';
const DEFAULT_MAX_FILES = 200_000;

type SkipReason =
  | 'ignored'
  | 'secret'
  | 'version-control'
  | 'dependencies'
  | 'link-leaves-folder'
  | 'too-large'
  | 'not-a-file'
  | 'unreadable';

export interface WalkedFile {
  /** From the root, with forward slashes. */
  path: string;
  size: number;
  mode: number;
  mtimeMs: number;
  /** Changes with every write, even one that puts `mtimeMs` back. */
  ctimeMs: number;
}

export interface Walk {
  /** The root's real path. */
  root: string;
  /** Regular files, in a stable order. */
  files: WalkedFile[];
  /** Symbolic links that end inside the root, with that end's path from the root. None is followed. */
  links: { path: string; target: string }[];
  /** A skipped folder is named once, and not entered. */
  skipped: { path: string; reason: SkipReason }[];
}

interface WalkOptions {
  maxFileBytes?: number;
  /** A folder with more is refused as soon as that is known. */
  maxFiles?: number;
  /** Walks only these files and folders, given from the root. */
  only?: string[];
  /** For a copy: the folder whose repository's rules apply, or null for none. The default is the folder itself. */
  original?: string | null;
  /** Called for each folder before it is listed, so that a watch can start in time. The root is ''. */
  onFolder?(path: string): void;
}

interface Rules {
  prefix: string;
  /** The way down to the root, for the rules of a folder above it. */
  descent?: string;
  patterns: Ignore;
}

export const isWithin = (path: string, folder: string): boolean => path === folder || path.startsWith(`${folder}/`);

function isIgnored(rules: Rules[], path: string): boolean {
  for (const { prefix, descent = '', patterns } of rules) {
    const { ignored, unignored } = patterns.test(descent + path.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

function patternsOf(files: string[]): Ignore {
  const patterns = ignore({ ignorecase: process.platform !== 'linux', allowRelativePaths: true });
  return patterns.add(files.map((file) => readFileSync(file, 'utf8')).join('\n'));
}

function rulesIn(dir: string, entries: Dirent[]): Ignore | undefined {
  const names = IGNORE_FILES.filter((name) => entries.some((entry) => entry.name === name && entry.isFile()));
  const hasGit = entries.some((entry) => entry.name === '.git' && entry.isDirectory());
  if (hasGit && lstatSync(dir + EXCLUDE_FILE, { throwIfNoEntry: false })?.isFile()) names.unshift(EXCLUDE_FILE);
  return names.length > 0 ? patternsOf(names.map((name) => dir + name)) : undefined;
}

/** What Git also applies to a folder in a repository: the rules of the folders above it, and the user's own. */
function rulesAbove(root: string): Rules[] {
  const above: string[] = [];
  for (let dir = root; !existsSync(join(dir, '.git')); dir = dirname(dir)) {
    if (dir === dirname(dir)) return [];
    above.push(dirname(dir));
  }
  const descentFrom = (dir: string): string => (dir === root ? '' : `${relative(dir, root)}/`);
  const rules = above.flatMap((dir) => {
    const patterns = rulesIn(`${dir}/`, readdirSync(dir, { withFileTypes: true }));
    return patterns ? [{ prefix: '', descent: descentFrom(dir), patterns }] : [];
  });
  const top = above.at(-1) ?? root;
  const unshared = [usersIgnoreFile(), join(top, EXCLUDE_FILE)].filter((file) => existsSync(file));
  if (unshared.length > 0) rules.push({ prefix: '', descent: descentFrom(top), patterns: patternsOf(unshared) });
  // A folder that the repository ignores as a whole is no part of it, and was chosen all the same.
  return rules.some(({ descent, patterns }) => descent && patterns.ignores(descent)) ? [] : rules;
}

/** Those of these paths that a walk of the root would not take, whether or not they exist now. */
export function leftOutOf(root: string, paths: string[]): string[] {
  const known = new Map<string, Rules[]>();
  function rulesAt(prefix: string, inherited: Rules[]): Rules[] {
    const dir = `${root}/${prefix}`;
    const exists = lstatSync(join(root, prefix, '.'), { throwIfNoEntry: false })?.isDirectory();
    const patterns = exists && rulesIn(dir, readdirSync(dir, { withFileTypes: true }));
    return patterns ? [{ prefix, patterns }, ...inherited] : inherited;
  }
  const above = rulesAbove(root);
  return paths.filter((path) => {
    let [prefix, rules] = ['', above];
    return path.split('/').some((name, depth, names) => {
      rules = known.get(prefix) ?? tryOr(() => rulesAt(prefix, rules), rules);
      known.set(prefix, rules);
      prefix += depth < names.length - 1 ? `${name}/` : name;
      return withheldAs(name) !== undefined || isIgnored(rules, prefix) || existsSync(`${root}/${prefix}/pyvenv.cfg`);
    });
  });
}

/**
 * The files of a folder that Sayso may read: no ignored file, secret, installed dependency or version control data,
 * and nothing outside the root. It reads only ignore files and writes nothing. It blocks, so call it on a worker.
 */
export function walkFolder(folder: string, options: WalkOptions = {}): Walk {
  const { maxFileBytes = Number.POSITIVE_INFINITY, maxFiles = DEFAULT_MAX_FILES, only } = options;
  const walk: Walk = { root: folder, files: [], links: [], skipped: [] };

  function take(entry: Dirent, path: string, rules: Rules[]): SkipReason | undefined {
    const withheld = withheldAs(entry.name);
    if (withheld) return withheld;
    const full = `${walk.root}/${path}`;
    const isFolder = entry.isDirectory();
    if (isFolder && lstatSync(`${full}/pyvenv.cfg`, { throwIfNoEntry: false })) return 'dependencies';
    if (isIgnored(rules, isFolder ? `${path}/` : path)) return 'ignored';
    if (isFolder) enter(`${path}/`, rules);
    else if (entry.isSymbolicLink()) {
      const target = realpathSync.native(full);
      if (!isWithin(target, walk.root)) return 'link-leaves-folder';
      walk.links.push({ path, target: relative(walk.root, target) });
    } else {
      const stat = lstatSync(full);
      if (!stat.isFile()) return 'not-a-file';
      if (stat.size > maxFileBytes) return 'too-large';
      walk.files.push({ path, size: stat.size, mode: stat.mode, mtimeMs: stat.mtimeMs, ctimeMs: stat.ctimeMs });
    }
    return undefined;
  }

  function enter(prefix: string, inherited: Rules[]): void {
    options.onFolder?.(prefix.slice(0, -1));
    const dir = `${walk.root}/${prefix}`;
    const entries = readdirSync(dir, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    const patterns = rulesIn(dir, entries);
    const rules = patterns ? [{ prefix, patterns }, ...inherited] : inherited;
    for (const entry of entries) {
      const path = prefix + entry.name;
      if (only && !only.some((chosen) => isWithin(path, chosen) || isWithin(chosen, path))) continue;
      try {
        const reason = take(entry, path, rules);
        if (reason) walk.skipped.push({ path, reason });
      } catch (error) {
        if (error instanceof SaysoError) throw error;
        walk.skipped.push({ path, reason: 'unreadable' });
      }
      if (walk.files.length > maxFiles) {
        const limit = maxFiles.toLocaleString('en');
        refuse(`${folder} has more than ${limit} files. List some in a .saysoignore file.`);
      }
    }
  }

  try {
    walk.root = realpathSync.native(folder);
    const { original = walk.root } = options;
    enter('', original && existsSync(original) ? rulesAbove(original) : []);
  } catch (error) {
    if (error instanceof SaysoError) throw error;
    throw usageError(`${folder} is not a folder that can be read (${messageOf(error)}).`);
  }
  return walk;
}
