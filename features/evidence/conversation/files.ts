import { posix } from 'node:path';
import { formatList } from '#language/formats';
import { wordsWithMarks } from '#language/words';
import { refuse } from '#protocol/index';
import { isUnreadable } from '../documents/document.ts';
import type { SkippedFile } from '../protocol.ts';
import { say } from '../say.ts';
import type { Shelf } from '../shelf.ts';
import type { Caveat } from './shown.ts';

const NAMED_FILES = 3;

export interface FileName {
  root: string;
  path: string;
}

/** A file's path for a model, which starts with its folder's name if there are several. */
export function nameOf({ roots }: Shelf, { root, path }: FileName): string {
  const folder = roots.length > 1 && roots.find(({ folder }) => folder === root)?.name;
  return folder ? `${folder}/${path}` : path;
}

export async function listFiles({
  finder,
  roots,
  signal,
}: Shelf): Promise<{ files: FileName[]; unreadable: SkippedFile[] }> {
  const listings = await Promise.all(roots.map(({ path }) => finder.list({ root: path, signal })));
  return {
    files: listings.flatMap(({ files }) => files.map(({ root, path }) => ({ root, path }))),
    unreadable: listings.flatMap(({ skipped }) => skipped.filter(isUnreadable)),
  };
}

const wordsOf = (name: string): string => ` ${wordsWithMarks(name.normalize()).join(' ')} `;

/** The files that a name may mean: those whose path ends in it, or else those whose path has its words. */
export function called<File extends FileName>({ roots }: Shelf, files: File[], given: string): File[] {
  const wanted = wordsOf(given);
  const named = files.map((file) => {
    const path = `${roots.find(({ folder }) => folder === file.root)?.name ?? ''}/${file.path}`;
    return { file, path, words: wordsOf(path) };
  });
  const tests: ((one: (typeof named)[number]) => boolean)[] = [
    ({ file, path }) => file.path === given || path === given,
    ({ words }) => words.endsWith(wanted),
    ({ words }) => words.includes(wanted),
  ];
  return (tests.map((test) => named.filter(test)).find(({ length }) => length > 0) ?? []).map(({ file }) => file);
}

function sayUnreadable(language: string, files: SkippedFile[]): string {
  const named = files.slice(0, NAMED_FILES).map(({ path, cause }) => {
    const why = say(language, 'cause', { key: cause.replaceAll(' ', '_'), cause });
    return `${posix.basename(path)} (${why})`;
  });
  const more = files.length - named.length;
  const all = more > 0 ? [...named, say(language, 'more_files', { count: more })] : named;
  return say(language, 'unreadable', { files: formatList(language, all) });
}

/** Names the folders that are gone, and the files that could not be read. */
export function unreadCaveats({ lost = [] }: Shelf, unreadable: SkippedFile[], language: string): Caveat[] {
  const files = unreadable.filter((file) => !lost.includes(file));
  return [
    ...lost.map(({ root, path }) => ({ text: say(language, 'lost', { name: path, path: root }), always: true })),
    ...(files.length > 0 ? [{ text: sayUnreadable(language, files), always: false }] : []),
  ];
}

/** The one file that a model means by a name. It refuses one that cannot be read, with the cause. */
export async function fileCalled(shelf: Shelf, given: string, language: string): Promise<FileName | undefined> {
  const { files, unreadable } = await listFiles(shelf);
  const [file, ...others] = shelf.roots.every(({ only }) => only) ? files : called(shelf, files, given);
  if (file && others.length === 0) return file;
  if (file) {
    const names = [file, ...others].slice(0, 2 * NAMED_FILES).map((one) => nameOf(shelf, one));
    refuse(say(language, 'several_files', { files: formatList(language, names, 'or') }));
  }
  const unread = called(shelf, unreadable, given);
  return unread.length > 0 ? refuse(sayUnreadable(language, unread)) : undefined;
}
