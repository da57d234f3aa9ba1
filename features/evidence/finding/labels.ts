import { posix } from 'node:path';
import { formatOf } from '../documents/formats.ts';
import { moduleOf } from './links.ts';
import { rarity } from './match.ts';
import type { IndexedFile } from './postings.ts';
import type { Query } from './query.ts';
import { type Role, roleOf } from './roles.ts';
import { partsOf, stemOf, type Term, termsOf } from './terms.ts';

/** What is known of a file without its text. */
export interface Labels {
  role: Role;
  /** The folders and name of its module. */
  module: string[];
  /** Stems of the file's name. */
  name: string[];
  folders: string[];
  metadata: Term[];
}

const stemsOf = (text: string): string[] => [...new Set(partsOf(text.normalize('NFC')).map(stemOf))];
const known = new WeakMap<IndexedFile, Labels>();

export function labelsOf(file: IndexedFile): Labels {
  let labels = known.get(file);
  if (labels) return labels;
  const module = formatOf(file.path) === 'code' ? moduleOf(file.path) : file.path.replace(/\.\w+$/, '');
  const fields = Object.values(file.frontMatter?.fields ?? {}).flat();
  labels = {
    role: roleOf(file.path),
    module: module.split('/'),
    name: stemsOf(posix.basename(module)),
    folders: stemsOf(posix.dirname(module)),
    metadata: [...new Set(termsOf(fields.filter((value) => typeof value === 'string').join(' ')))],
  };
  known.set(file, labels);
  return labels;
}

/** One for the same stem, less when one abbreviates the other or runs it together with another word. */
function likeness(a: string, b: string): number {
  if (a === b) return 1;
  if (a.length > b.length) return likeness(b, a);
  if (a.length < 4) return 0;
  return b.startsWith(a) ? 0.7 : b.endsWith(a) ? 0.5 : 0;
}

/** For each file, how much of the query its name and folders hold. A name that is matched whole counts most. */
export function matchPaths(labels: Labels[], { stems }: Query): number[] {
  const holders = new Map<string, number>();
  for (const { name, folders } of labels) {
    for (const stem of name) holders.set(stem, (holders.get(stem) ?? 0) + 1);
    for (const stem of folders) holders.set(stem, (holders.get(stem) ?? 0) + 1);
  }
  const worth = new Map<string, number>();
  for (const [stem, count] of holders) {
    const best = stems.reduce((most, asked) => Math.max(most, likeness(stem, asked)), 0);
    if (best > 0)
      worth.set(stem, (best * rarity(Math.min(count, labels.length), labels.length)) / rarity(1, labels.length));
  }
  const sum = (list: string[]): number => list.reduce((total, stem) => total + (worth.get(stem) ?? 0), 0);
  return labels.map(({ name, folders }) => sum(name) / Math.sqrt(name.length || 1) + 0.5 * sum(folders));
}

/** For each file, how surely the query names it: as a path, in a stack trace, or as a dotted module. */
export function matchMentions(files: IndexedFile[], labels: Labels[], { mentions }: Query): number[] {
  const scores = files.map(() => 0);
  if (mentions.length === 0) return scores;
  const byName = new Map<string, number[]>();
  for (const [index, { module }] of labels.entries()) {
    const name = module.at(-1) as string;
    if (!byName.get(name)?.push(index)) byName.set(name, [index]);
  }
  /** The files that each mention could mean. */
  const named: number[][] = [];
  for (const mention of mentions) {
    const names = mention.split(/[./:]+/).filter((name) => name !== '__init__');
    const extension = posix.extname(mention);
    let best = { depth: 0, indexes: [] as number[] };
    for (const [end, name] of names.entries()) {
      for (const index of byName.get(name) ?? []) {
        const { module } = labels[index] as Labels;
        let depth = 1;
        while (depth <= end && module.at(-1 - depth) === names[end - depth]) depth++;
        if (end === names.length - 2 && extension && files[index]?.path.endsWith(extension)) depth++;
        if (depth > best.depth) best = { depth, indexes: [] };
        if (depth === best.depth) best.indexes.push(index);
      }
    }
    if (best.depth >= 2) named.push(best.indexes);
  }
  // A stack trace names many files, and ends nearest to the fault.
  for (const [place, indexes] of named.entries()) {
    const score = Math.max(0.3, 0.8 ** place) / indexes.length;
    for (const index of indexes) scores[index] = Math.max(scores[index] as number, score);
  }
  return scores;
}
