import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { rarityOf, termScore } from '../bm25-term.ts';

interface Counted {
  stamp: number;
  length: number;
  counts: Map<string, number>;
}

const tokens = (text: string): string[] =>
  text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? [];

/** The peer: Okapi BM25 over whole files with their paths, and identifiers split into words. */
export function createBm25(folder: string, include: RegExp): { scan(): void; rank(query: string): string[] } {
  let files = new Map<string, Counted>();

  function count(path: string): Counted {
    const stamp = statSync(join(folder, path)).ctimeMs;
    const known = files.get(path);
    if (known?.stamp === stamp) return known;
    const bytes = readFileSync(join(folder, path));
    const words = tokens(`${path} ${bytes.includes(0) ? '' : bytes}`);
    const counts = new Map<string, number>();
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    return { stamp, length: words.length, counts };
  }

  return {
    /** Reads the files that changed. */
    scan() {
      const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && include.test(entry.name))
        .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
      files = new Map(paths.map((path) => [path, count(path)]));
    },
    rank(query) {
      const scored = [...files].map(([path, file]) => ({ path, ...file, score: 0 }));
      const meanLength = scored.reduce((sum, { length }) => sum + length, 0) / scored.length;
      const asked = tokens(query);
      for (const word of new Set(asked)) {
        const holders = scored.filter(({ counts }) => counts.has(word));
        const rarity = rarityOf(holders.length, scored.length);
        const weight = rarity * asked.filter((other) => other === word).length;
        for (const file of holders) {
          const times = file.counts.get(word) as number;
          file.score += termScore({ weight, count: times, length: file.length, meanLength });
        }
      }
      return scored.sort((a, b) => b.score - a.score).map(({ path }) => path);
    },
  };
}
