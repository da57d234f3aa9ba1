import { rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { walkFolder } from '#runtime/folders/walk';
import type { DocumentFormat } from '../documents/extract.ts';
import { createExtractor } from '../documents/extractor.ts';
import { type ParsedFile, parseFile, type Refusal, refuseUnread } from '../documents/parse.ts';
import { openFile, type Reading } from './read.ts';
import { findRoot, isPrivate, type Places, pruneIndexes, requireRoot, rootIndexDir } from './root.ts';
import { openRootIndex, type RootIndex } from './root-index.ts';
import { openShelf } from './shelf.ts';

/** A root that has not been asked about for this long leaves memory, and is loaded again when it is. */
const IDLE_MS = 15 * 60_000;

export type CurrentFile = ParsedFile & { root: string; path: string; digest: string };

export async function readParsed(reading: Reading, path: string): Promise<CurrentFile | undefined> {
  const opened = openFile(reading, path);
  if ('cause' in opened) return undefined;
  const parsed = await opened.parse();
  return 'cause' in parsed ? undefined : { ...parsed, root: reading.root, path, digest: opened.digest };
}

/** The roots that are in memory. */
export function openLibrary({ indexDir, home }: Places) {
  const places = { indexDir, home: home && findRoot(home)?.path };
  pruneIndexes(indexDir);
  const extractor = createExtractor();
  const loaded = new Map<string, { index: RootIndex; idle: NodeJS.Timeout }>();

  async function unload(path: string): Promise<void> {
    const held = loaded.get(path);
    loaded.delete(path);
    clearTimeout(held?.idle);
    await held?.index.close();
  }

  return {
    open(given: string) {
      const root = requireRoot(given);
      const held = loaded.get(root.path) ?? {
        index: openRootIndex({ ...places, root, extractor }),
        idle: setTimeout(() => void unload(root.path), IDLE_MS).unref(),
      };
      loaded.set(root.path, held);
      held.idle.refresh();
      return held.index;
    },
    has: (given: string) => loaded.has(findRoot(given)?.path ?? ''),
    /** Reads one file under the rules of a walk, whether or not its root is indexed. */
    async readNow(given: string, path: string) {
      const root = findRoot(given);
      if (!root || (root.only && path !== root.only) || isPrivate(join(root.folder, path), root, places))
        return undefined;
      if (!walkFolder(root.folder, { only: [path] }).files.some((file) => file.path === path)) return undefined;
      const owner = loaded.get(root.path) ?? loaded.get(join(root.folder, path));
      // Text is kept only for an index that will delete it when the document goes.
      const shelf = { ...openShelf(rootIndexDir(indexDir, root.path)), put() {} };
      return readParsed(owner?.index.reading ?? { root: root.folder, extractor, shelf }, path);
    },
    async textOf(path: string, bytes: Uint8Array): Promise<{ text: string } | Refusal> {
      const extract = (format: DocumentFormat) => extractor.extract(format, bytes);
      const parsed = refuseUnread(path, bytes.length) ?? (await parseFile({ path, bytes, extract }));
      return 'cause' in parsed ? parsed : { text: parsed.lines.join('\n') };
    },
    async forget(given: string) {
      const path = findRoot(given)?.path ?? join(findRoot(dirname(given))?.path ?? dirname(given), basename(given));
      await unload(path);
      rmSync(rootIndexDir(indexDir, path), { recursive: true, force: true });
    },
    async close() {
      await Promise.all([...[...loaded.keys()].map(unload), extractor.close()]);
    },
  };
}
