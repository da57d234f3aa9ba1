import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync, statSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import envPaths from 'env-paths';
import { messageOf, type Progress, SaysoError, usageError } from '#protocol/index';
import { withFileLock } from '#runtime/lock';
import { requireDiskSpace } from './disk-space.ts';
import { PINNED_REVISIONS } from './pinned.ts';

/** `repo` is `owner/name` on the Hugging Face hub, or the absolute path of a folder with the same files. */
export interface ModelFile {
  repo: string;
  path: string;
}

export interface FetchOptions {
  modelsDir: string;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

/** The hub, or the folder, has no such file for this user. */
export class NotPublished extends SaysoError {}

const PROGRESS_INTERVAL_MS = 100;
const NOT_PUBLISHED = [401, 403, 404, 451];

export function defaultModelsDir(env: NodeJS.ProcessEnv = process.env): string {
  return env.SAYSO_MODELS || join(envPaths('sayso', { suffix: '' }).cache, 'models');
}

/** Where the file is, or will be once fetched. */
export function modelPath({ repo, path }: ModelFile, modelsDir: string): string {
  if (isAbsolute(repo)) return join(repo, path);
  if (!/^\w[\w.-]*\/\w[\w.-]*$/.test(repo) || path.split('/').includes('..')) {
    throw usageError(`"${repo}" is not a model. Give owner/name on the hub, or a folder's full path.`);
  }
  return join(modelsDir, repo, path);
}

/** The file's local path. A cached file needs no network, and an interrupted download resumes. */
export async function fetchModelFile(file: ModelFile, options: FetchOptions): Promise<string> {
  const target = modelPath(file, options.modelsDir);
  if (existsSync(target)) return target;
  if (isAbsolute(file.repo)) throw new NotPublished('model', `The model folder ${file.repo} has no ${file.path}.`);
  try {
    return await createOnce(target, () => download(file, target, options), options.signal);
  } catch (error) {
    if (error instanceof SaysoError || options.signal?.aborted) throw error;
    const cause = messageOf(error instanceof Error && error.cause ? error.cause : error);
    throw new SaysoError('model', `Could not download ${file.repo} (${cause}). Try again, and it resumes.`);
  }
}

/** Makes `target` unless it exists, in one process at a time. `create` returns the finished file to move there. */
export async function createOnce(target: string, create: () => Promise<string>, signal?: AbortSignal): Promise<string> {
  if (existsSync(target)) return target;
  await mkdir(dirname(target), { recursive: true });
  const createUnlessMade = async (): Promise<void> => {
    if (!existsSync(target)) await rename(await create(), target);
  };
  await withFileLock(`${target}.lock`, createUnlessMade, signal);
  return target;
}

function refusal({ repo, path }: ModelFile, status: number): SaysoError {
  const message = `The model hub would not give ${repo}/${path} (HTTP ${status}).`;
  return new (NOT_PUBLISHED.includes(status) ? NotPublished : SaysoError)('model', message);
}

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** What the hub says of a file, and where its download goes. */
async function look(file: ModelFile, target: string, signal?: AbortSignal) {
  const hub = process.env.HF_ENDPOINT || 'https://huggingface.co';
  const url = `${hub}/${file.repo}/resolve/${PINNED_REVISIONS[file.repo] ?? 'main'}/${file.path}`;
  // The hub names a large file's SHA-256 on its redirect. It keeps parts of two versions from being joined.
  const { status, headers } = await fetch(url, { method: 'HEAD', redirect: 'manual', signal });
  if (status >= 400) throw refusal(file, status);
  const digest = (headers.get('x-linked-etag') ?? headers.get('etag'))?.match(/[0-9a-f]{40,64}/)?.[0];
  const bytes = Number(headers.get('x-linked-size') ?? headers.get('content-length'));
  return { url, digest, bytes, partial: `${target}.${digest?.slice(0, 16) ?? 'unversioned'}.part` };
}

/** A file's size, and how much of it has yet to be downloaded. */
export async function bytesToFetch(file: ModelFile, options: FetchOptions) {
  const target = modelPath(file, options.modelsDir);
  if (isAbsolute(file.repo) || existsSync(target)) return { whole: sizeOf(target), missing: 0 };
  const { bytes, partial } = await look(file, target, options.signal);
  return { whole: bytes, missing: bytes - sizeOf(partial) };
}

async function download(
  file: ModelFile,
  target: string,
  { modelsDir, onProgress, signal }: FetchOptions,
): Promise<string> {
  const { url, digest, bytes, partial } = await look(file, target, signal);
  await requireDiskSpace({ dir: modelsDir, bytes: bytes - sizeOf(partial), what: `Downloading ${file.repo}` });

  // Asking for the last byte again keeps the range valid when the part is already whole.
  const offset = Math.max(0, sizeOf(partial) - 1);
  const response = await fetch(url, { headers: offset > 0 ? { range: `bytes=${offset}-` } : {}, signal });
  if (!response.ok || !response.body) throw refusal(file, response.status);

  const start = response.status === 206 ? offset : 0;
  const total = start + Number(response.headers.get('content-length'));
  const label = `${file.repo}/${file.path}`;
  let done = start;
  let reportedAt = performance.now();
  await pipeline(
    response.body,
    async function* (chunks: AsyncIterable<Uint8Array>) {
      for await (const chunk of chunks) {
        done += chunk.length;
        if (done < total && performance.now() - reportedAt > PROGRESS_INTERVAL_MS) {
          reportedAt = performance.now();
          onProgress?.({ label, done, total, unit: 'bytes' });
        }
        yield chunk;
      }
    },
    createWriteStream(partial, { flags: start > 0 ? 'r+' : 'w', start, flush: true }),
  );
  if (digest?.length === 64 && (await sha256(partial)) !== digest) {
    await rm(partial);
    throw new SaysoError('model', `${label} arrived damaged. Try again, and it downloads afresh.`);
  }
  onProgress?.({ label, done, total: done, unit: 'bytes' });
  return partial;
}

async function sha256(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}
