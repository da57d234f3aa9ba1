import { stat } from 'node:fs/promises';
import { posix } from 'node:path';
import { text } from 'node:stream/consumers';
import { isFromNewerVersion } from '#db/migrate';
import { messageOf, type Progress, refuse, SaysoError, usageError } from '#protocol/index';
import { type Entry, readArchive } from './archive.ts';
import { END, FORMAT, MANIFEST, type Manifest, manifestSchema } from './format.ts';

const MAX_MANIFEST_BYTES = 2 ** 22;

export interface Reading {
  path: string;
  onProgress?(progress: Progress): void;
  signal?: AbortSignal;
}

export type Part = { manifest: Manifest } | { table: string; entry: Entry } | { file: string; entry: Entry };

export const textOf = ({ content }: Entry): Promise<string> => text(content as AsyncIterable<Uint8Array>);

async function manifestOf(path: string, entry: Entry): Promise<Manifest> {
  if (entry.name !== MANIFEST || entry.size > MAX_MANIFEST_BYTES) throw new Error('it has no manifest');
  const written = JSON.parse(await textOf(entry));
  const manifest = manifestSchema.safeParse(written).data;
  if (written?.format > FORMAT || (manifest && isFromNewerVersion(manifest.migrations))) {
    refuse(`A newer version of Sayso made ${path}. Update Sayso to restore it.`);
  }
  if (!manifest) throw new Error('its manifest is of another kind');
  return manifest;
}

function partOf(entry: Entry): Part {
  const [folder, ...rest] = entry.name.split('/');
  const isPlain = posix.normalize(entry.name) === entry.name && Boolean(rest.at(-1));
  if (isPlain && folder === 'home') return { file: rest.join('/'), entry };
  if (isPlain && folder === 'database') return { table: decodeURIComponent(rest[0] ?? ''), entry };
  throw new Error(`${JSON.stringify(entry.name)} does not belong in it`);
}

/** The manifest, then the rest. Only a backup that is whole reaches its end without an error. */
export async function* readBackup({ path, onProgress, signal }: Reading, label: string): AsyncGenerator<Part> {
  const total = (await stat(path)).size;
  const onRead = (done: number): void => void (done < total && onProgress?.({ label, done, total, unit: 'bytes' }));
  let count = 0;
  let isWhole = false;
  for await (const entry of readArchive(path, { onRead, signal })) {
    if (count === 0) yield { manifest: await manifestOf(path, entry) };
    else if (entry.name !== END) yield partOf(entry);
    isWhole = entry.name === END && entry.size < 20 && (await textOf(entry)) === String(count);
    if (entry.name === END && !isWhole) break;
    count++;
  }
  if (!isWhole) throw new Error('some of it is missing');
  onProgress?.({ label, done: total, total, unit: 'bytes' });
}

/** Reads only the start of a backup. */
export async function readManifest(path: string): Promise<Manifest> {
  for await (const entry of readArchive(path)) return await manifestOf(path, entry);
  throw new Error('it is empty');
}

/** Reads all of a backup, and refuses it unless it is whole and this version can restore it. */
export async function checkBackup(reading: Reading): Promise<Manifest> {
  const { path, signal } = reading;
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw usageError(`There is no file ${path}.`);
  try {
    let manifest: Manifest | undefined;
    for await (const part of readBackup(reading, 'Checking the backup')) {
      if ('manifest' in part) manifest = part.manifest;
      else for await (const _chunk of part.entry.content);
    }
    return manifest as Manifest;
  } catch (error) {
    if (error instanceof SaysoError || signal?.aborted) throw error;
    if ((error as NodeJS.ErrnoException).syscall) refuse(`${path} cannot be read (${messageOf(error)}).`);
    const problem = `${path} is damaged, cut off or not a Sayso backup (${messageOf(error)}). Nothing was changed.`;
    throw new SaysoError('refused', problem, { cause: error });
  }
}
