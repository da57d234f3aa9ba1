import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { messageOf, tryOr } from '#protocol/index';
import { packagePath } from '#runtime/package-path';

export interface MarkdownFile {
  /** In lower case, because names match whatever their case, as they do on macOS and Windows. */
  name: string;
  path: string;
  /** Changes when the file does. */
  stamp: string;
}

export interface Listing {
  dir: string;
  files: MarkdownFile[];
  /** Why the folder could not be listed. */
  problem?: string;
}

const LARGE_FOLDER_FILES = 100;
const LISTING_MS = 2000;

export const nameOf = (file: string): string => file.replace(/\.md$/i, '').normalize().toLowerCase();

/** Undefined for what is not a file. A link that leads nowhere is listed, so that reading it says what is wrong. */
function stampOf(path: string): string | undefined {
  const stats = tryOr(() => statSync(path));
  if (!stats) return path;
  return stats.isFile() ? `${path} ${stats.ino} ${stats.size} ${stats.ctimeMs}` : undefined;
}

/** Editors' lock files, hidden files and a README are left out. */
function markdownFiles(dir: string): MarkdownFile[] {
  return readdirSync(dir)
    .filter((entry) => /^(?![.~#]|readme\.md$).+\.md$/i.test(entry))
    .sort()
    .flatMap((entry) => {
      const path = join(dir, entry);
      const stamp = stampOf(path);
      return stamp ? { name: nameOf(entry), path, stamp } : [];
    });
}

const listings = new LRUCache<string, MarkdownFile[]>({ max: 8, ttl: LISTING_MS });

/**
 * A folder that does not exist has no files. A turn asks several times, so the list is reused for
 * a large folder. A file that is added, removed or replaced changes the folder's time. Only one that is rewritten
 * in place is seen late.
 */
function listFolder(dir: string): Listing {
  try {
    const stats = statSync(dir, { throwIfNoEntry: false });
    if (!stats) return { dir, files: [] };
    const key = `${dir} ${stats.ctimeMs}`;
    const known = listings.get(key);
    if (known) return { dir, files: known };
    const files = markdownFiles(dir);
    if (files.length > LARGE_FOLDER_FILES) listings.set(key, files);
    return { dir, files };
  } catch (error) {
    const problem = `${dir} cannot be read (${messageOf(error)}). Check the path and its permissions.`;
    return { dir, files: [], problem };
  }
}

const SHIPPED = [packagePath('prompts'), packagePath('features')];
const shipped = new Map<string, Listing>();

/** The Markdown files of a folder. Sayso's own are listed once, because they change only with the program. */
export function listMarkdown(dir: string): Listing {
  const listing = shipped.get(dir) ?? listFolder(dir);
  if (SHIPPED.some((root) => dir.startsWith(root))) shipped.set(dir, listing);
  return listing;
}
