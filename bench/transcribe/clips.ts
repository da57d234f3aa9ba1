import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { sha256 } from '#runtime/sha256';

export interface Clip {
  path: string;
  lang?: string;
  /** What is said, where that is known. */
  text?: string;
  /** What an order asks for. */
  slots?: Record<string, string>;
  seconds: number;
  /** The name of its folder. */
  set: string;
  /** Hearing was not tuned on it, nor on its speaker. */
  isUnread: boolean;
}

/** The clips that a folder's `manifest.jsonl` lists. */
export async function readClips(folder: string): Promise<Clip[]> {
  const lines = (await readFile(join(folder, 'manifest.jsonl'), 'utf8')).split('\n').filter(Boolean);
  return lines.map((line) => {
    const { file, lang, text, slots, seconds, speaker = file } = JSON.parse(line);
    const isUnread = Number.parseInt(sha256(speaker).slice(0, 2), 16) % 2 === 1;
    return { path: join(folder, file), lang, text, slots, seconds, set: dirname(file), isUnread };
  });
}

/** At most `count` items, evenly spaced, so that a subset has every kind of clip. */
export function spread<T>(items: readonly T[], count: number = items.length): T[] {
  const share = Math.min(1, count / items.length);
  return items.filter((_, index) => Math.floor(index * share) > Math.floor((index - 1) * share));
}
