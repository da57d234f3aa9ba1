import type { SkippedFile } from '../protocol.ts';
import type { Link } from './finder.ts';
import { linkResolver } from './links.ts';
import type { IndexedFile } from './postings.ts';
import { isProject } from './roles.ts';

/** A root at one moment, in the order of its paths, so that nothing depends on the order of changes. */
export interface Corpus {
  root: string;
  files: IndexedFile[];
  skipped: SkippedFile[];
  /** Whether it holds software. */
  project: boolean;
  links(file: Pick<IndexedFile, 'path' | 'links'>): Link[];
}

const byPath = (a: { path: string }, b: { path: string }): number => (a.path < b.path ? -1 : 1);

export function corpusOf({ root, files, skipped }: Omit<Corpus, 'links' | 'project'>): Corpus {
  let resolve: ReturnType<typeof linkResolver> | undefined;
  const resolved = new WeakMap<object, Link[]>();
  return {
    root,
    files: files.toSorted(byPath),
    skipped: skipped.toSorted(byPath),
    project: isProject(files.map(({ path }) => path)),
    links(file) {
      resolve ??= linkResolver([...files, ...skipped].map(({ path }) => path));
      const links = resolved.get(file) ?? resolve(file);
      resolved.set(file, links);
      return links;
    },
  };
}
