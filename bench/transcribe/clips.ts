import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface Clip {
  path: string;
  lang?: string;
  /** What is said, where that is known. */
  text?: string;
  seconds: number;
}

/** The clips that a folder's `manifest.jsonl` lists. */
export async function readClips(folder: string): Promise<Clip[]> {
  const lines = (await readFile(join(folder, 'manifest.jsonl'), 'utf8')).split('\n').filter(Boolean);
  return lines.map((line) => {
    const { file, lang, text, seconds } = JSON.parse(line);
    return { path: join(folder, file), lang, text, seconds };
  });
}

/** At most `count` items, evenly spaced, so that a subset has every kind of clip. */
export function spread<T>(items: readonly T[], count: number = items.length): T[] {
  const share = Math.min(1, count / items.length);
  return items.filter((_, index) => Math.floor(index * share) > Math.floor((index - 1) * share));
}
