import type { Corpus } from './corpus.ts';
import { type Labels, labelsOf, matchMentions, matchPaths } from './labels.ts';
import { matchText } from './match.ts';
import { embeddingPlan, similarities } from './meaning.ts';
import { findTerm, type IndexedFile } from './postings.ts';
import type { Query } from './query.ts';
import { roleWeights } from './roles.ts';
import { type Term, termsOf } from './terms.ts';

/** What speaks for a file, each from 0 to about 1. */
interface Signals {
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

const WEIGHTS: Record<'question' | 'report', Signals> = {
  question: {
    passage: 0.6,
    passages: 0.5,
    words: 0.7,
    pairs: 0.1,
    definitions: 0.6,
    path: 0.7,
    mention: 2,
    metadata: 0.4,
    meaning: 0.7,
    link: 0.2,
  },
  report: {
    passage: 1.3,
    passages: 0.7,
    words: 1,
    pairs: 0.4,
    definitions: 0.3,
    path: 0.35,
    mention: 0.3,
    metadata: 0.2,
    meaning: 0.3,
    link: 0.15,
  },
};
/** Unrelated texts reach about this cosine. */
export const UNRELATED = 0.2;
/** A file with no word of the query needs this cosine. */
export const RELATED = 0.36;
/** The same, when a model will judge what is found. */
const FAINT = 0.1;
const STANDING_WEIGHT = 1.2;
const TIE_WEIGHT = 0.1;
const VOTERS = 12;
const MIN_VOTER_SCORE = 0.3;
const BEST_PASSAGES = 5;
const NO_SPANS = new Float32Array();

const largest = (values: number[]): number => values.reduce((most, value) => Math.max(most, value), 0);

function bestPassages(spans: Float32Array) {
  const best: number[] = new Array(BEST_PASSAGES).fill(0);
  for (const score of spans) {
    let place = BEST_PASSAGES - 1;
    if (score <= (best[place] as number)) continue;
    for (; place > 0 && score > (best[place - 1] as number); place--) best[place] = best[place - 1] as number;
    best[place] = score;
  }
  return { passage: best[0] as number, passages: best.reduceRight((sum, score) => score + 0.8 * sum, 0) };
}

function scale(candidates: Candidate[], signal: keyof Signals, floor = 0): void {
  const top = candidates.reduce((most, { signals, weight }) => Math.max(most, signals[signal] * weight), floor);
  if (top > 0) for (const { signals } of candidates) signals[signal] /= top;
}

/** The best matches vote for what they link to. A test that matches well thus points to the code that it tests. */
function countVotes(candidates: Candidate[]): void {
  const voters = candidates
    .filter(({ signals }) => signals.passage > MIN_VOTER_SCORE)
    .sort((a, b) => b.signals.passage - a.signals.passage)
    .slice(0, VOTERS);
  for (const { corpus, file, signals } of voters) {
    const targets = new Set(corpus.links(file).flatMap(({ path }) => (path && path !== file.path ? [path] : [])));
    for (const target of targets.size > 0 ? candidates : []) {
      if (target.corpus !== corpus || !targets.has(target.file.path)) continue;
      target.signals.link += signals.passage ** 2 / Math.sqrt(targets.size);
      target.linkedFrom ??= file.path;
    }
  }
}

/**
 * A question about someone's papers seldom uses their words, and the best of several stray matches means little. So a file's
 * words count by how much of the question they cover, and its meaning by how far it stands out from the others.
 */
function favourMeaning(candidates: Candidate[], { words }: Query): void {
  const cosines = candidates.map(({ similarities }) => largest(similarities));
  const usual = cosines.toSorted((a, b) => a - b)[(cosines.length - 1) >> 1] ?? 0;
  const lead = largest(cosines) - usual;
  for (const [index, candidate] of candidates.entries()) {
    if (candidate.corpus.project) continue;
    const { file, signals, score } = candidate;
    const inPath = termsOf(file.path);
    const held = words.filter(({ terms }) =>
      terms.some((term) => inPath.includes(term) || findTerm(file.postings, term) >= 0),
    );
    const byWords = (score - WEIGHTS.question.meaning * signals.meaning) * Math.sqrt(held.length / (words.length || 1));
    const standing = lead > 0 ? Math.max(0, (cosines[index] as number) - usual) / lead : 0;
    candidate.score = Math.max(0, byWords) + STANDING_WEIGHT * standing + signals.meaning * TIE_WEIGHT;
  }
}

/** Every file that has something for the query, best first, and the query's terms that appear anywhere. */
export function rankFiles(request: { corpora: Corpus[]; query: Query; vector?: Float32Array; nearest?: boolean }): {
  candidates: Candidate[];
  present: Set<Term>;
} {
  const { corpora, query, vector, nearest } = request;
  const files = corpora.flatMap((corpus) => corpus.files);
  const owners = corpora.flatMap((corpus) => corpus.files.map(() => corpus));
  const labels = files.map(labelsOf);
  const { matches, present } = matchText(files, query.terms);
  const [paths, mentions] = [matchPaths(labels, query), matchMentions(files, labels, query)];
  const asked = new Set(query.terms.map(({ term }) => term));
  const roles = roleWeights(query);

  const candidates: Candidate[] = [];
  files.forEach((file, index) => {
    const corpus = owners[index] as Corpus;
    const label = labels[index] as Labels;
    const match = matches[index];
    const path = paths[index] as number;
    const mention = mentions[index] as number;
    if (path > 0 || mention > 0) for (const term of termsOf(file.path)) present.add(term);
    const cosines = vector && embeddingPlan(corpus).has(file) ? similarities(file, vector) : [];
    const cosine = largest(cosines);
    if (!match && path === 0 && mention === 0 && cosine < (nearest ? FAINT : RELATED)) return;
    const { passage, passages } = bestPassages(match?.spans ?? NO_SPANS);
    const signals: Signals = {
      passage,
      passages,
      words: match?.words ?? 0,
      pairs: match?.pairs ?? 0,
      definitions: match?.definitions ?? 0,
      path,
      mention,
      metadata: label.metadata.filter((term) => asked.has(term)).length,
      meaning: Math.max(0, cosine - UNRELATED),
      link: 0,
    };
    const weight = corpus.project && (query.long || mention < 1) ? roles[label.role] : 1;
    candidates.push({ corpus, file, signals, weight, score: 0, spans: match?.spans, similarities: cosines });
  });

  for (const signal of ['passage', 'passages', 'words', 'pairs', 'metadata'] as const) scale(candidates, signal);
  countVotes(candidates);
  // A floor keeps the best of several weak signs from counting as a strong one.
  for (const signal of ['definitions', 'path', 'link'] as const) scale(candidates, signal, 1);
  scale(candidates, 'meaning', RELATED - UNRELATED);
  const weights = Object.entries(WEIGHTS[query.long ? 'report' : 'question']) as [keyof Signals, number][];
  for (const candidate of candidates) {
    candidate.score =
      candidate.weight * weights.reduce((sum, [signal, weight]) => sum + weight * candidate.signals[signal], 0);
  }
  if (nearest && vector) favourMeaning(candidates, query);
  return { candidates: candidates.sort((a, b) => b.score - a.score), present };
}
