import type { Corpus } from './corpus.ts';
import type { IndexedFile } from './indexed-file.ts';
import { type Labels, labelsOf, matchMentions, matchPaths } from './labels.ts';
import { matchText } from './match.ts';
import { embeddingPlan, similarities } from './meaning.ts';
import type { Query } from './query.ts';
import { roleWeights } from './roles.ts';
import type { Term } from './terms.ts';

/** What speaks for a file, each from 0 to about 1. */
export interface Signals {
  /** Its best passage. */
  passage: number;
  /** Its few best passages together. */
  passages: number;
  words: number;
  pairs: number;
  definitions: number;
  path: number;
  mention: number;
  metadata: number;
  meaning: number;
  /** Other good matches link to it or import it. */
  link: number;
}

export interface Candidate {
  corpus: Corpus;
  file: IndexedFile;
  signals: Signals;
  /** From its role in a project. */
  weight: number;
  score: number;
  /** Each span's score by words. */
  spans?: Float32Array;
  /** The cosine of each of its vectors. */
  similarities: number[];
  linkedFrom?: string;
}

export const WEIGHTS: Record<'question' | 'report', Signals> = {
  question: {
    passage: 1,
    passages: 0.5,
    words: 0.7,
    pairs: 0.1,
    definitions: 0.4,
    path: 0.5,
    mention: 1,
    metadata: 0.4,
    meaning: 0.8,
    link: 0.1,
  },
  report: {
    passage: 1,
    passages: 0.5,
    words: 0.7,
    pairs: 0.3,
    definitions: 0.3,
    path: 0.3,
    mention: 0.3,
    metadata: 0.2,
    meaning: 0.3,
    link: 0.2,
  },
};
/** Unrelated texts reach about this cosine. */
export const UNRELATED = 0.2;
/** A file with no word of the query needs this cosine. */
export const RELATED = 0.36;
const VOTERS = 12;
const BEST_PASSAGES = 5;

const largest = (values: number[]): number => values.reduce((most, value) => Math.max(most, value), 0);

function bestPassages(spans: Float32Array | undefined): { passage: number; passages: number } {
  const best = [...(spans?.toSorted().subarray(-BEST_PASSAGES).reverse() ?? [])];
  return { passage: best[0] ?? 0, passages: best.reduce((sum, score, place) => sum + score * 0.8 ** place, 0) };
}

function scale(candidates: Candidate[], signal: keyof Signals, floor = 0): void {
  const top = Math.max(floor, largest(candidates.map(({ signals, weight }) => signals[signal] * weight)));
  if (top > 0) for (const { signals } of candidates) signals[signal] /= top;
}

/** The best matches vote for what they link to. A test that matches well thus points to the code that it tests. */
function countVotes(candidates: Candidate[]): void {
  const byPath = new Map(candidates.map((candidate) => [`${candidate.corpus.root}/${candidate.file.path}`, candidate]));
  const voters = candidates.toSorted((a, b) => b.signals.passage - a.signals.passage).slice(0, VOTERS);
  for (const { corpus, file, signals } of voters) {
    const targets = new Set(corpus.links(file).flatMap(({ path }) => (path && path !== file.path ? [path] : [])));
    for (const path of targets) {
      const target = byPath.get(`${corpus.root}/${path}`);
      if (!target) continue;
      target.signals.link += signals.passage ** 2 / Math.sqrt(targets.size);
      target.linkedFrom ??= file.path;
    }
  }
}

/** Every file that has something for the query, best first, and the query's terms that appear anywhere. */
export function rankFiles(request: { corpora: Corpus[]; query: Query; vector?: Float32Array }): {
  candidates: Candidate[];
  present: Set<Term>;
} {
  const { corpora, query, vector } = request;
  const files = corpora.flatMap((corpus) => corpus.files);
  const owners = corpora.flatMap((corpus) => corpus.files.map(() => corpus));
  const labels = files.map(labelsOf);
  const { matches, present } = matchText(files, query.terms);
  const [paths, mentions] = [matchPaths(labels, query), matchMentions(files, labels, query)];
  const asked = new Set(query.terms.map(({ term }) => term));
  const roles = roleWeights(query);

  const candidates = files.flatMap((file, index): Candidate[] => {
    const [corpus, label, match] = [owners[index] as Corpus, labels[index] as Labels, matches[index]];
    for (const term of label.path) if (asked.has(term)) present.add(term);
    const cosines = vector && embeddingPlan(corpus).has(file) ? similarities(file, vector) : [];
    const [path = 0, mention = 0, cosine] = [paths[index], mentions[index], largest(cosines)];
    if (!match && path === 0 && mention === 0 && cosine < RELATED) return [];
    const { passage, passages } = bestPassages(match?.spans);
    const { words = 0, pairs = 0, definitions = 0, spans } = match ?? {};
    const metadata = new Set(label.metadata.filter((term) => asked.has(term))).size;
    const meaning = Math.max(0, cosine - UNRELATED);
    const signals = { passage, passages, words, pairs, definitions, path, mention, metadata, meaning, link: 0 };
    const weight = corpus.project && (query.long || mention < 1) ? roles[label.role] : 1;
    return [{ corpus, file, signals, weight, score: 0, spans, similarities: cosines }];
  });

  for (const signal of ['passage', 'passages', 'words', 'pairs', 'metadata'] as const) scale(candidates, signal);
  countVotes(candidates);
  // A floor keeps the best of several weak signs from counting as a strong one.
  for (const signal of ['definitions', 'path', 'link'] as const) scale(candidates, signal, 1);
  scale(candidates, 'meaning', RELATED - UNRELATED);
  const weights = Object.entries(WEIGHTS[query.long ? 'report' : 'question']) as [keyof Signals, number][];
  for (const candidate of candidates) {
    for (const [signal, weight] of weights) candidate.score += candidate.weight * weight * candidate.signals[signal];
  }
  return { candidates: candidates.sort((a, b) => b.score - a.score), present };
}
