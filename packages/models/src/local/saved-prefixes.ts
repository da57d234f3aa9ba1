import { existsSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import type { LlamaContextSequence } from 'node-llama-cpp';
import { logFailure } from '#runtime/log';
import { sha256 } from '#runtime/sha256';

/** For the default model each takes up to 100 MB. */
const MAX_FILES = 12;

/** The model's state after reading the start of a prompt, by name. It is only a cache, so a failure costs only time. */
export interface SavedPrefixes {
  /** Replaces the sequence's state, if there is one of that name. */
  load(name: string, sequence: LlamaContextSequence): Promise<void>;
  save(name: string, sequence: LlamaContextSequence): Promise<void>;
}

/** `version` stands for all that a state depends on. A state from another model could crash llama.cpp. */
export function savedPrefixes(dir: string, version: unknown): SavedPrefixes {
  const pathOf = (name: string): string => join(dir, sha256(JSON.stringify([version, name])).slice(0, 32));

  async function load(path: string, sequence: LlamaContextSequence): Promise<void> {
    if (!existsSync(path)) return;
    await utimes(path, new Date(), new Date());
    await sequence.clearHistory();
    await sequence.loadStateFromFile(path, { acceptRisk: true });
  }

  async function save(path: string, sequence: LlamaContextSequence): Promise<void> {
    await mkdir(dir, { recursive: true, mode: 0o700 });
    const partial = `${path}.${process.pid}.part`;
    try {
      await sequence.saveStateToFile(partial);
      const file = await open(partial);
      await file.sync().finally(() => file.close());
      await rename(partial, path);
    } finally {
      await rm(partial, { force: true });
    }
    const paths = (await readdir(dir)).map((name) => join(dir, name));
    const files = await Promise.all(paths.map(async (each) => ({ each, usedAt: (await stat(each)).mtimeMs })));
    for (const { each } of files.sort((a, b) => b.usedAt - a.usedAt).slice(MAX_FILES)) await rm(each, { force: true });
  }

  return {
    load: (name, sequence) => load(pathOf(name), sequence).catch(logFailure('loading a saved prompt prefix failed')),
    save: (name, sequence) => save(pathOf(name), sequence).catch(logFailure('saving a prompt prefix failed')),
  };
}
