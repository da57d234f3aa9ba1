import { mkdir, open, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import type { LlamaContextSequence } from 'node-llama-cpp';
import { logFailure } from '#runtime/log';
import { sha256 } from '#runtime/sha256';

/** For the default model each takes about 100 MB. */
const MAX_FILES = 18;

/** The model's state after reading the start of a prompt, by name. It is only a cache, so a failure costs only time. */
export interface SavedPrefixes {
  /** Replaces the sequence's state, if there is one of that name. */
  load(name: string, sequence: LlamaContextSequence): Promise<void>;
  save(name: string, sequence: LlamaContextSequence): Promise<void>;
}

/**
 * llama.cpp ends the process when it is given a state that is cut short or is another model's. So a file's name holds its
 * size, and a digest of `version`, which stands for all that a state depends on.
 */
export function savedPrefixes(dir: string, version: unknown): SavedPrefixes {
  const stemOf = (name: string): string => join(dir, sha256(JSON.stringify([version, name])).slice(0, 32));

  /** The most recently used comes first. */
  async function list(): Promise<{ path: string; size: number; mtimeMs: number }[]> {
    await mkdir(dir, { recursive: true, mode: 0o700 });
    const paths = (await readdir(dir)).map((name) => join(dir, name));
    const files = await Promise.all(paths.map(async (path) => ({ path, ...(await stat(path)) })));
    return files.sort((a, b) => b.mtimeMs - a.mtimeMs);
  }

  async function load(stem: string, sequence: LlamaContextSequence): Promise<void> {
    const whole = (await list()).find(({ path, size }) => path === `${stem}-${size}`);
    if (!whole) return;
    await utimes(whole.path, new Date(), new Date());
    await sequence.clearHistory();
    await sequence.loadStateFromFile(whole.path, { acceptRisk: true });
  }

  async function save(stem: string, sequence: LlamaContextSequence): Promise<void> {
    const files = await list();
    const outdated = files.filter(({ path }) => path.startsWith(stem));
    const unused = files.filter((file) => !outdated.includes(file)).slice(MAX_FILES - 1);
    for (const { path } of [...outdated, ...unused]) await rm(path, { force: true });
    const partial = `${stem}.${process.pid}.part`;
    try {
      const { fileSize } = await sequence.saveStateToFile(partial);
      const file = await open(partial);
      await file.sync().finally(() => file.close());
      await rename(partial, `${stem}-${fileSize}`);
    } finally {
      await rm(partial, { force: true });
    }
  }

  return {
    load: (name, sequence) => load(stemOf(name), sequence).catch(logFailure('loading a saved prompt prefix failed')),
    save: (name, sequence) => save(stemOf(name), sequence).catch(logFailure('saving a prompt prefix failed')),
  };
}
