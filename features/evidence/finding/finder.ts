import type { FrontMatter } from '../documents/markdown.ts';
import type { Found, Locator, Passage, SkippedFile } from '../protocol.ts';
export interface Link {
  kind: 'link' | 'import';
  /** As written: `../lease.md#pets`, `flask.ctx`. Web addresses are left out. */
  target: string;
  line: number;
  /** The file or folder in the root that it leads to. Null for a broken link, or an import from elsewhere. */
  path: string | null;
  /** What follows `#` in a link. */
  fragment: string | null;
}

export interface FileFacts {
  root: string;
  path: string;
  fileDigest: string;
  links: Link[];
  /** Null without front matter. With an `error`, `fields` is empty. */
  frontMatter: FrontMatter | null;
  /** What a link's fragment can name in a Markdown or HTML file: heading slugs, as GitHub makes them, and ids. */
  fragments: string[];
}

export interface Listing {
  files: FileFacts[];
  skipped: SkippedFile[];
}

interface Cancellable {
  signal?: AbortSignal;
}

/**
 * Searches folders, and single files, given by absolute path. It trusts its caller to pass only roots that may be read.
 * A root is indexed at first use and followed from then on. Nothing is written inside it.
 */
export interface Finder {
  /**
   * Each good file's best passage comes before any file's second. `limit` is 10 unless given.
   * `perFile`, the most passages from one file, is 3. With `nearest`, the best are returned even if they seem to be about
   * something else.
   */
  query(
    request: { roots: string[]; text: string; limit?: number; perFile?: number; nearest?: boolean } & Cancellable,
  ): Promise<Found>;
  /** Every indexed file of a root with its links and front matter, and all that was skipped. */
  list(request: { root: string } & Cancellable): Promise<Listing>;
  /** One file's facts and passages in order, read now. Null if it is gone or may not be read. */
  file(request: { root: string; path: string } & Cancellable): Promise<(FileFacts & { passages: Passage[] }) | null>;
  /** What those lines hold now, read from the file and never from the index. Null if the file or lines are gone. */
  reopen(locator: Locator & Cancellable): Promise<Passage | null>;
  /** The text of some bytes, read as a file of that name would be, or why they have none. */
  textOf(file: { name: string; bytes: Uint8Array } & Cancellable): Promise<{ text: string } | { cause: string }>;
  /** Resolves once the roots are indexed and, where there is a model, embedded. */
  settle(request: { roots: string[] } & Cancellable): Promise<void>;
  /** Stops following a root and deletes its index. */
  forget(request: { root: string }): Promise<void>;
  close(): Promise<void>;
}
