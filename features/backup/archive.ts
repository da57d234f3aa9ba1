import { createReadStream, createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { extract, pack } from 'tar-stream';

/** Higher levels take three times as long, for a file that is a tenth smaller. */
const GZIP = { level: 3, chunkSize: 2 ** 18 };

export interface Entry {
  name: string;
  size: number;
  mode: number;
  content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export function textEntry(name: string, text: string): Entry {
  const bytes = Buffer.from(text);
  return { name, size: bytes.length, mode: 0o600, content: [bytes] };
}

/** Writes a new, private .tar.gz and syncs it. An entry is asked for only when the last one has been taken. */
export async function writeArchive(path: string, entries: AsyncIterable<Entry>, signal?: AbortSignal): Promise<void> {
  const tar = pack();
  const file = createWriteStream(path, { flags: 'wx', mode: 0o600, flush: true });
  const writing = pipeline(tar as unknown as Readable, createGzip(GZIP), file, { signal });
  async function fill(): Promise<void> {
    for await (const { content, ...header } of entries) {
      await pipeline(
        Readable.from(content),
        tar.entry({ ...header, type: 'file' }) as unknown as NodeJS.WritableStream,
      );
    }
    tar.finalize();
  }
  // Both must have stopped before the caller ends the transaction that the entries come from.
  const failures: unknown[] = [];
  function fail(error: unknown): void {
    failures.push(error);
    tar.destroy(error as Error);
  }
  await Promise.all([writing.catch(fail), fill().catch(fail)]);
  if (failures.length > 0) throw failures[0];
}

/** The files of a .tar.gz, each of which must be read before the next. It ends by checking gzip's checksum. */
export async function* readArchive(
  path: string,
  { onRead, signal }: { onRead?(bytes: number): void; signal?: AbortSignal } = {},
): AsyncGenerator<Entry> {
  const tar = extract();
  const file = createReadStream(path, { highWaterMark: GZIP.chunkSize });
  const reading = pipeline(file, createGunzip(GZIP), tar as unknown as NodeJS.WritableStream, { signal });
  reading.catch(() => {});
  try {
    for await (const entry of tar) {
      const { name, size = 0, mode = 0, type } = entry.header;
      if (type === 'file') yield { name, size, mode, content: entry as AsyncIterable<Uint8Array> };
      else entry.resume();
      onRead?.(file.bytesRead);
    }
    await reading;
  } finally {
    file.destroy();
  }
}
