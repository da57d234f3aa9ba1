/** Where a passage is. In a PDF, Office or HTML file, lines count the extracted text. */
export interface Locator {
  /** The real, absolute path of the folder that holds the file. For a single file, its parent. */
  root: string;
  /** Relative to `root`, with forward slashes. */
  path: string;
  /** From 1, inclusive. */
  startLine: number;
  endLine: number;
}

export interface Passage extends Locator {
  /** `page 3`, `sheet Budget` or `slide 2`; null in files that have only lines. */
  anchor: string | null;
  /** The definition (`Session.send`) or the headings (`Lease > Pets`) that it falls under. May be empty. */
  title: string;
  /** Exactly those lines of the file, without the last line break. */
  text: string;
  /** SHA-256 of `text`, in hex. */
  digest: string;
  /** SHA-256 of the whole file's bytes, in hex. */
  fileDigest: string;
}

export interface Reason {
  kind: 'words' | 'identifier' | 'path' | 'metadata' | 'link' | 'meaning';
  /** For people: `defines Session.send`. */
  detail: string;
}

export interface Hit extends Passage {
  /** Comparable within one result only. */
  score: number;
  reasons: Reason[];
}

export interface SkippedFile {
  root: string;
  path: string;
  /** One word or two: `ignored`, `secret`, `binary`, `encrypted`, `scanned`, `damaged`, `oversized`, and the like. */
  cause: string;
}

export interface QueryResult {
  outcome: 'found' | 'not_found';
  /** Best first. Each good file's best passage comes before any file's second. */
  passages: Hit[];
  /** Names in the query that appear in no file. */
  missing: string[];
  /** `pending`: ranked without meaning while embeddings are made. `off`: there is no embedding model to use. */
  meaning: 'used' | 'pending' | 'off';
  /** How many files were searched. */
  files: number;
  /** Documents that could not be read: encrypted, scanned, damaged or oversized. `list` has everything skipped. */
  unreadable: SkippedFile[];
}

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
  /** Null without front matter. `endLine` is that of the closing `---`. With an `error`, `fields` is empty. */
  frontMatter: { fields: Record<string, unknown>; error: string | null; endLine: number } | null;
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
  /** `limit` is 10 unless given. `perFile`, the most passages from one file, is 3. */
  query(
    request: { roots: string[]; text: string; limit?: number; perFile?: number } & Cancellable,
  ): Promise<QueryResult>;
  /** Every indexed file of a root with its links and front matter, and all that was skipped. */
  list(request: { root: string } & Cancellable): Promise<Listing>;
  /** One file's facts and passages in order, read now. Null if it is gone or may not be read. */
  file(request: { root: string; path: string } & Cancellable): Promise<(FileFacts & { passages: Passage[] }) | null>;
  /** What those lines hold now, read from the file and never from the index. Null if the file or lines are gone. */
  reopen(locator: Locator & Cancellable): Promise<Passage | null>;
  /** Resolves once the roots are indexed and, where there is a model, embedded. */
  settle(request: { roots: string[] } & Cancellable): Promise<void>;
  /** Stops following a root and deletes its index. */
  forget(request: { root: string }): Promise<void>;
  close(): Promise<void>;
}
