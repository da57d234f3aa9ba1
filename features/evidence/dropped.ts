import { mkdir, open, readdir, realpath, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { type ParsedParams, refuse, usageError } from '#protocol/index';
import { createQueue } from '#runtime/promises';
import type { Finder } from './finding/finder.ts';

export interface DroppedFile {
  name: string;
  bytes: number;
  path: string;
}

const KEPT_MS = 7 * 86_400_000;
const UPLOAD_MS = 3_600_000;
const MAX_NAME_BYTES = 255;
const PARTIAL = '.part';

const namesIn = (dir: string): Promise<string[]> => readdir(dir).catch(() => []);

/** Each conversation has at most one file, in a folder that is named after it. */
export function droppedFiles({ dir, finder }: { dir: string; finder: Finder }) {
  const inTurn = createQueue();

  async function of(conversationId: string): Promise<DroppedFile | null> {
    const [name] = await namesIn(join(dir, conversationId));
    if (!name) return null;
    const path = await realpath(join(dir, conversationId, name));
    return { name, path, bytes: (await stat(path)).size };
  }

  async function remove(conversationId: string): Promise<void> {
    const file = await of(conversationId);
    if (file) await finder.forget({ root: file.path });
    await rm(join(dir, conversationId), { recursive: true, force: true });
  }

  async function sweep(): Promise<void> {
    for (const name of await namesIn(dir)) {
      const ageMs = Date.now() - (await stat(join(dir, name))).mtimeMs;
      if (!name.endsWith(PARTIAL)) await (ageMs > KEPT_MS && remove(name));
      else if (ageMs > UPLOAD_MS) await rm(join(dir, name));
    }
  }

  async function receive(piece: ParsedParams<'evidence.dropped.upload'>): Promise<DroppedFile | null> {
    const { conversationId, uploadId, name, bytes, offset } = piece;
    const data = Buffer.from(piece.data, 'base64');
    const end = offset + data.length;
    if (Buffer.byteLength(name) > MAX_NAME_BYTES) throw usageError("The file's name is too long.");
    if (end > bytes) throw usageError(`The pieces of ${name} hold more than its ${bytes} bytes.`);

    await mkdir(dir, { recursive: true, mode: 0o700 });
    const staged = join(dir, uploadId + PARTIAL);
    const handle = await open(staged, 'a', 0o600);
    try {
      if ((await handle.stat()).size < offset) throw usageError(`A piece of ${name} is missing. Send it again.`);
      await handle.truncate(offset);
      await handle.appendFile(data);
      if (end < bytes) return null;
      await handle.sync();
    } finally {
      await handle.close();
    }

    await remove(conversationId);
    await mkdir(join(dir, conversationId));
    await rename(staged, join(dir, conversationId, name));
    const file = (await of(conversationId)) as DroppedFile;
    const { files, skipped } = await finder.list({ root: file.path });
    if (files.length > 0) return file;
    await remove(conversationId);
    refuse(`I can't read ${name} (${skipped[0]?.cause ?? 'it has no text'}).`);
  }

  return {
    of,
    /** Returns the file with its last piece. A piece that is sent again does no harm. */
    receive: (piece: ParsedParams<'evidence.dropped.upload'>) => inTurn(() => receive(piece)),
    remove: (conversationId: string) => inTurn(() => remove(conversationId)),
    /** Deletes old files and abandoned uploads. */
    sweep: () => inTurn(sweep),
  };
}
