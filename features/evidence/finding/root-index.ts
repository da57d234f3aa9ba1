import { basename, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { IGNORE_FILES, isWithin, type Walk, type WalkedFile, walkFolder } from '#runtime/folders/walk';
import { createQueue } from '#runtime/promises';
import type { Extractor } from '../documents/extractor.ts';
import { formatOf, isDocument } from '../documents/formats.ts';
import { type Refusal, refuseUnread } from '../documents/parse.ts';
import type { SkippedFile } from '../protocol.ts';
import { type Corpus, corpusOf } from './corpus.ts';
import { type IndexedFile, indexFile } from './postings.ts';
import { openFile, type Reading } from './read.ts';
import { isPrivate, type Places, type Root, rootIndexDir } from './root.ts';
import { openShelf } from './shelf.ts';
import { hashOf } from './terms.ts';
import { watchFolders } from './watch.ts';

/** An edit rewrites one of these. */
const SHARDS = 32;
const SAVE_DELAY_MS = 1000;
/** Events can be lost, so a query this long after the last walk is followed by another. */
const TRUST_WATCH_MS = 60_000;
const RECHECK_DELAY_MS = 2000;
/** A file this young could change again without its times moving. */
const TIMESTAMP_GRAIN_MS = 2000;
const SLICE_MS = 20;
const MAX_INDEX_BYTES = 512 * 2 ** 20;
const FULL: Refusal = { cause: 'index full' };

interface Entry {
  /** Null if the file must be read to know whether it changed. */
  stamp: string | null;
  file: IndexedFile | Refusal;
}

export type RootIndex = ReturnType<typeof openRootIndex>;

const stampOf = ({ size, mtimeMs, ctimeMs }: WalkedFile): string => `${size} ${mtimeMs} ${ctimeMs}`;
const shardOf = (path: string): number => (hashOf(path) >>> 0) % SHARDS;
const indexed = (entry: Entry | undefined): IndexedFile | undefined =>
  entry && 'digest' in entry.file ? entry.file : undefined;

function bytesOf(entry: Entry | undefined): number {
  const file = indexed(entry);
  return file ? file.postings.terms.length * 8 + file.postings.entries.length * 4 + file.spans.length * 150 : 0;
}

export function openRootIndex(options: Places & { root: Root; extractor: Extractor }) {
  const { root, indexDir, extractor } = options;
  const shelf = openShelf(rootIndexDir(indexDir, root.path));
  const reading: Reading = { root: root.folder, extractor, shelf };
  const watch = watchFolders(root.folder, !root.only);
  const inTurn = createQueue();
  const closing = new AbortController();
  const unsaved = new Set<number>();
  const entries = new Map(
    Array.from({ length: SHARDS }, (_, shard) => shelf.get<[string, Entry][]>(`shard-${shard}`) ?? []).flat(),
  );
  let bytes = [...entries.values()].reduce((sum, entry) => sum + bytesOf(entry), 0);
  let withheld: SkippedFile[] = [];
  let corpus: Corpus | undefined;
  /** Whether the entries differ from the folder only by what the watch has seen. */
  let inStep = false;
  let walkedAt = 0;
  let saving: NodeJS.Timeout | undefined;

  function save(): void {
    clearTimeout(saving);
    saving = undefined;
    const all = [...entries];
    for (const shard of unsaved) {
      const held = all.filter(([path]) => shardOf(path) === shard);
      shelf.put(`shard-${shard}`, held);
    }
    unsaved.clear();
  }

  function touch(path: string): void {
    unsaved.add(shardOf(path));
    saving ??= setTimeout(() => void inTurn(async () => save()), SAVE_DELAY_MS).unref();
  }

  function replace(path: string, entry: Entry | undefined): void {
    const old = entries.get(path);
    if (entry) entries.set(path, entry);
    else entries.delete(path);
    bytes += bytesOf(entry) - bytesOf(old);
    touch(path);
    if (entry?.file === old?.file) return;
    corpus = undefined;
    const digest = indexed(old)?.digest;
    if (digest && isDocument(formatOf(path))) shelf.remove(digest);
  }

  async function read({ path, size }: WalkedFile): Promise<Entry['file']> {
    const old = indexed(entries.get(path));
    const opened = refuseUnread(path, size) ?? (!old && bytes > MAX_INDEX_BYTES ? FULL : openFile(reading, path));
    if ('cause' in opened) return opened;
    if (opened.digest === old?.digest) return old;
    const parsed = await opened.parse();
    const file = 'cause' in parsed ? parsed : indexFile(path, opened.digest, parsed);
    if ('digest' in file) file.formerVectors = old?.vectors ?? old?.formerVectors;
    return file;
  }

  /** Walks `only`, or everything, and makes the entries there match. */
  async function scan(only: string[] | undefined, suspects: string[]): Promise<void> {
    const started = Date.now();
    if (!only) watch.clear();
    const walk: Walk = walkFolder(root.folder, { only: root.only ? [root.only] : only, onFolder: watch.add });
    const inScope = (path: string): boolean => !only || only.some((changed) => isWithin(path, changed));
    const files = walk.files.filter(({ path }) => !isPrivate(join(root.folder, path), root, options));

    const present = new Set(files.map(({ path }) => path));
    for (const path of entries.keys()) if (!present.has(path) && inScope(path)) replace(path, undefined);
    const skipped = [...walk.skipped, ...walk.links.map(({ path }) => ({ path, reason: 'link' }))]
      .filter(({ path }) => inScope(path))
      .map(({ path, reason }) => ({ root: root.folder, path, cause: reason.replaceAll('-', ' ') }));
    if (JSON.stringify(skipped) !== JSON.stringify(withheld.filter(({ path }) => inScope(path)))) {
      withheld = [...withheld.filter(({ path }) => !inScope(path)), ...skipped];
      corpus = undefined;
    }

    let pausedAt = performance.now();
    for (const walked of files) {
      if (entries.get(walked.path)?.stamp === stampOf(walked) && !suspects.includes(walked.path)) continue;
      const file = await read(walked);
      const doubtful = file === FULL || started - walked.ctimeMs < TIMESTAMP_GRAIN_MS;
      replace(walked.path, { stamp: doubtful ? null : stampOf(walked), file });
      if (performance.now() - pausedAt < SLICE_MS) continue;
      await setImmediate();
      closing.signal.throwIfAborted();
      pausedAt = performance.now();
    }
  }

  function snapshot(): Corpus {
    const [files, skipped]: [IndexedFile[], SkippedFile[]] = [[], [...withheld]];
    for (const [path, { file }] of entries) {
      if ('digest' in file) files.push(file);
      const cause = 'digest' in file ? file.gap : file.cause;
      if (cause) skipped.push({ root: root.folder, path, cause });
    }
    return corpusOf({ root: root.folder, files, skipped });
  }

  async function catchUp(suspects: string[], everything = false): Promise<Corpus> {
    // Two turns of the loop deliver the events of every write that came before this call.
    await setImmediate();
    await setImmediate();
    closing.signal.throwIfAborted();
    const seen = watch.take();
    const changed = seen === 'all' ? [] : [...seen, ...suspects];
    // A folder that is moved or removed reports its own name.
    const wide = changed.some((path) => IGNORE_FILES.includes(basename(path)) || path === basename(root.folder));
    const narrow = inStep && !everything && seen !== 'all' && !wide;
    inStep = false;
    if (!narrow || changed.length > 0) await scan(narrow ? changed : undefined, suspects);
    inStep = true;
    if (!narrow) walkedAt = performance.now();
    else if (performance.now() - walkedAt > TRUST_WATCH_MS) {
      walkedAt = performance.now();
      setTimeout(() => inTurn(() => catchUp([], true)).catch(() => {}), RECHECK_DELAY_MS).unref();
    }
    corpus ??= snapshot();
    return corpus;
  }

  return {
    reading,
    /** Call it after giving a file its vectors. */
    touch,
    /** Takes in what changed. `suspects` are read again even if no change was seen. */
    refresh: (suspects: string[] = []) => inTurn(() => catchUp(suspects)),
    close() {
      closing.abort();
      return inTurn(async () => {
        watch.clear();
        save();
      });
    },
  };
}
