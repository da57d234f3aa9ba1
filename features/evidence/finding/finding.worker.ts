import { workerData } from 'node:worker_threads';
import { serveWorker } from '#runtime/worker';
import type { Locator, Passage } from '../protocol.ts';
import { type Corpus, corpusOf } from './corpus.ts';
import { type Batch, nextBatch } from './embedding-work.ts';
import type { FileFacts, Finder, Listing } from './finder.ts';
import { openLibrary } from './library.ts';
import { embeddingPlan, unembedded } from './meaning.ts';
import type { IndexedFile } from './postings.ts';
import { passageOf } from './read.ts';
import { findRoot } from './root.ts';
import type { RootIndex } from './root-index.ts';
import { type SearchRequest, search } from './search.ts';

const library = openLibrary(workerData);
const batches = new Map<string, Batch>();

const openAll = (roots: string[]): RootIndex[] => [...new Set(roots.map(library.open))];

function factsOf(corpus: Corpus, file: Omit<IndexedFile, 'postings' | 'vocabulary'>): FileFacts {
  const { path, digest: fileDigest, frontMatter, fragments } = file;
  return { root: corpus.root, path, fileDigest, links: corpus.links(file), frontMatter, fragments };
}

const methods = {
  search: ({ roots, ...request }: SearchRequest & { roots: string[] }) => search(openAll(roots), request),

  /** Indexes the roots, and counts the files that should have vectors and those that still lack them. */
  async prepare({ roots, model }: { roots: string[]; model?: string }): Promise<{ wanted: number; waiting: number }> {
    const count = { wanted: 0, waiting: 0 };
    for (const corpus of await Promise.all(openAll(roots).map((index) => index.refresh()))) {
      if (!model) continue;
      count.wanted += embeddingPlan(corpus).size;
      count.waiting += unembedded(corpus, model).length;
    }
    return count;
  },

  /** Takes the vectors for the texts that it gave last, and gives the next. Null when the root needs no more. */
  async exchange(given: { root: string; model: string; vectors?: Float32Array[] }): Promise<string[] | null> {
    const { root, model, vectors } = given;
    const last = batches.get(root);
    batches.delete(root);
    if (vectors && !last) return null;
    if (vectors) last?.complete(vectors);
    const batch = await nextBatch(library.open(root), model);
    if (batch) batches.set(root, batch);
    return batch?.texts ?? null;
  },

  async list({ root }: { root: string }): Promise<Listing> {
    const corpus = await library.open(root).refresh();
    return { files: corpus.files.map((file) => factsOf(corpus, file)), skipped: corpus.skipped };
  },

  async file({ root, path }: { root: string; path: string }): ReturnType<Finder['file']> {
    const file = await library.readNow(root, path);
    if (!file) return null;
    // Links are resolved against the root's other files. A single file's folder is not indexed for that.
    const single = `${findRoot(root)?.path}/${path}`;
    const alone = file.links.length === 0 || (library.has(single) && !library.has(root));
    const corpus = alone ? corpusOf({ root: file.root, files: [], skipped: [] }) : await library.open(root).refresh();
    return { ...factsOf(corpus, file), passages: file.spans.map((span) => passageOf(file, span)) };
  },

  async reopen({ root, path, startLine, endLine }: Locator): Promise<Passage | null> {
    const file = await library.readNow(root, path);
    if (!file || !(startLine >= 1 && startLine <= endLine && endLine <= file.lines.length)) return null;
    const { title = '', anchor = null } = file.spans.findLast((span) => span.startLine <= startLine) ?? {};
    return passageOf(file, { startLine, endLine, title, anchor });
  },

  textOf: ({ name, bytes }: { name: string; bytes: Uint8Array }) => library.textOf(name, bytes),

  forget({ root }: { root: string }): Promise<void> {
    batches.delete(root);
    return library.forget(root);
  },

  close: (): Promise<void> => library.close(),
};

export type FindingWorker = typeof methods;
serveWorker(methods);
