import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync, statSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import envPaths from 'env-paths';
import { messageOf, SaysoError } from '#protocol/errors';
import type { Progress } from '#protocol/progress';
import { withFileLock } from '#runtime/lock';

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

const PROGRESS_INTERVAL_MS = 100;

export function defaultModelsDir(env: NodeJS.ProcessEnv = process.env): string {
  return env.SAYSO_MODELS || join(envPaths('sayso', { suffix: '' }).cache, 'models');
}

/** Where the file is, or will be once fetched. */
export function modelPath({ repo, path }: ModelFile, modelsDir: string): string {
  if (isAbsolute(repo)) return join(repo, path);
  if (!/^\w[\w.-]*\/\w[\w.-]*$/.test(repo) || path.split('/').includes('..')) {
    throw new SaysoError('usage', `"${repo}" is not a model. Give owner/name on the hub, or a folder's full path.`);
  }
  return join(modelsDir, repo, path);
}

/** The file's local path. A cached file needs no network, and an interrupted download resumes. */
export async function fetchModelFile(file: ModelFile, options: FetchOptions): Promise<string> {
  const target = modelPath(file, options.modelsDir);
  if (existsSync(target)) return target;
  if (isAbsolute(file.repo)) throw new SaysoError('model', `The model folder ${file.repo} has no ${file.path}.`);
  try {
    return await createOnce(target, () => download(file, target, options), options.signal);
  } catch (error) {
    if (error instanceof SaysoError || options.signal?.aborted) throw error;
    const cause = messageOf(error instanceof Error && error.cause ? error.cause : error);
    throw new SaysoError('model', `Could not download ${file.repo} (${cause}). Run the command again to resume.`);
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

async function download(file: ModelFile, target: string, { onProgress, signal }: FetchOptions): Promise<string> {
  const url = `${process.env.HF_ENDPOINT || 'https://huggingface.co'}/${file.repo}/resolve/main/${file.path}`;
  const refused = (status: number): SaysoError =>
    new SaysoError('model', `The model hub would not give ${file.repo}/${file.path} (HTTP ${status}).`);

  // The hub names a large file's SHA-256 on its redirect. It keeps parts of two versions from being joined.
  const head = await fetch(url, { method: 'HEAD', redirect: 'manual', signal });
  if (head.status >= 400) throw refused(head.status);
  const digest = (head.headers.get('x-linked-etag') ?? head.headers.get('etag'))?.match(/[0-9a-f]{40,64}/)?.[0];
  const partial = `${target}.${digest?.slice(0, 16) ?? 'unversioned'}.part`;

  // Asking for the last byte again keeps the range valid when the part is already whole.
  const offset = Math.max(0, (statSync(partial, { throwIfNoEntry: false })?.size ?? 0) - 1);
  const response = await fetch(url, { headers: offset > 0 ? { range: `bytes=${offset}-` } : {}, signal });
  if (!response.ok || !response.body) throw refused(response.status);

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
    throw new SaysoError('model', `${label} arrived damaged. Run the command again to download it afresh.`);
  }
  onProgress?.({ label, done, total: done, unit: 'bytes' });
  return partial;
}

async function sha256(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}
