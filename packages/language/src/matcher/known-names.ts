import { LRUCache } from 'lru-cache';
import { fold } from './input.ts';
import { taking } from './taking.ts';
import type { KnownName, Match, Slot } from './types.ts';

interface Index {
  values: Map<string, unknown[]>;
  longest: number;
}

const foldedNames = new LRUCache<string, string>({ max: 10_000, memoMethod: (name) => fold(name) });
const indices = new WeakMap<readonly KnownName[], Index>();

function indexOf(names: readonly KnownName[]): Index {
  const index: Index = { values: new Map(), longest: 0 };
  for (const known of names) {
    const { name, value } = typeof known === 'string' ? { name: known, value: known } : known;
    const key = foldedNames.memo(name);
    if (!index.values.get(key)?.push(value)) index.values.set(key, [value]);
    index.longest = Math.max(index.longest, key.length);
  }
  indices.set(names, index);
  return index;
}

/**
 * A slot for one of some names, whatever its case and accents. They are loaded only for a request that comes as far as
 * this slot, and when someone begins to speak. An array that is returned again is not indexed again.
 */
export function knownNames<Context>(
  load: (context: Context) => readonly KnownName[] | Promise<readonly KnownName[]>,
): Slot {
  return taking({ names: load }, (start, { input: { folded }, loaded }) => {
    const names = loaded(load);
    if (!names) return [];
    const { values, longest } = indices.get(names) ?? indexOf(names);
    const matches: Match[] = [];
    for (let end = start + 1; end <= Math.min(start + longest, folded.length); end++) {
      for (const value of values.get(folded.slice(start, end)) ?? []) matches.push({ end, value });
    }
    return matches;
  });
}
