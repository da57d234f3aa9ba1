import { normalisedWords } from '#language/words';
import type { Embedder } from '#models/embedder';
import { addScaled, dot, unit } from '#models/embedding/vector';
import { type Progress, type Task, usageError } from '#protocol/index';
import { isConfident } from './confidence.ts';
import { exampleVectors } from './example-vectors.ts';
import { ridgeWeights } from './ridge.ts';
import { overlap, type Wording, wordingAmong } from './wording.ts';

export interface Route {
  task: string;
  confident: boolean;
  /** The likeliest tasks, best first, beginning with `task`. */
  shortlist: string[];
  /** One for each task in the shortlist, from 0 to 1. They rank, and are not probabilities. */
  scores: number[];
  /** The example of `task` that is nearest in meaning, if it has examples. */
  nearestExample?: string;
}

/** An example beside those in a task's file. It never reaches `cacheDir`. */
export interface LearnedExample {
  task: string;
  text: string;
  vector: Float32Array;
}

export interface RouterOptions {
  tasks: Pick<Task, 'name' | 'description' | 'examples'>[];
  embedder: Embedder;
  learned?: LearnedExample[];
  /** Keeps the examples' vectors between runs: one folder, or one for the task at each position. */
  cacheDir?: string | ((index: number) => string);
  onProgress?: (progress: Progress) => void;
}

interface Point {
  text: string;
  vector: Float32Array;
  /** Worked out when it is first needed. */
  wording?: Wording;
  /** An example's kernel with the other examples that it has met. */
  kernels?: Map<Point, number>;
}

interface KnownTask {
  name: string;
  description: Point;
  /** The description and the examples. */
  points: Point[];
  centre: Float32Array;
}

interface Candidate {
  task: KnownTask;
  toCentre: number;
  /** Nearest first. */
  near: { point: Point; similarity: number }[];
  vote: number;
}

const SHORTLIST_LENGTH = 5;
const MAX_REQUEST_CHARACTERS = 1500;
/** These bound the work for a request, whatever the size of the catalog. */
const CANDIDATE_TASKS = 32;
const NEIGHBOURS = 64;
const NEIGHBOURS_PER_TASK = 24;

const KEPT_KERNELS = 200_000;

const MEANING_SHARPNESS = 2;
const WORDING_WEIGHT = 0.2;
const RIDGE = 0.1;

const plain = (text: string): string => normalisedWords(text).join(' ');
const scoreOf = ({ vote, toCentre }: Candidate): number => vote + toCentre;

function candidatesFor(query: Point, tasks: KnownTask[]): Candidate[] {
  return tasks
    .map((task) => ({ task, toCentre: dot(query.vector, task.centre) }))
    .sort((a, b) => b.toCentre - a.toCentre)
    .slice(0, CANDIDATE_TASKS)
    .map(({ task, toCentre }) => {
      const near = task.points.map((point) => ({ point, similarity: dot(query.vector, point.vector) }));
      near.sort((a, b) => b.similarity - a.similarity);
      return { task, toCentre, near: near.slice(0, NEIGHBOURS_PER_TASK), vote: 0 };
    });
}

/**
 * Nothing is trained ahead. For each request a small regression is solved over the examples nearest to it, by meaning
 * and by wording, and each task gets the weights of its own.
 */
export async function createRouter({ tasks, embedder, learned = [], ...caching }: RouterOptions) {
  if (tasks.length === 0) throw usageError('There are no tasks to choose from. Add a NAME.md task file.');
  const groups = tasks.map(({ description, examples }) => [...new Set([description, ...examples])]);
  const vectors = await exampleVectors({ groups, embedder, ...caching });
  const known = tasks.map(({ name }, i): KnownTask => {
    const points = (groups[i] as string[]).map((text, j) => ({ text, vector: vectors[i]?.[j] as Float32Array }));
    points.push(...learned.filter(({ task }) => task === name).map(({ text, vector }) => ({ text, vector })));
    const description = points[0] as Point;
    const sum = new Float32Array(description.vector.length);
    for (const { vector } of points) addScaled(sum, vector, 1);
    return { name, description, points, centre: unit(sum) };
  });

  const wordingOf = wordingAmong(known.flatMap(({ points }) => points.map(({ text }) => text)));
  const worded = (point: Point): Wording => (point.wording ??= wordingOf(point.text));
  const kernel = (a: Point, b: Point): number =>
    Math.exp(MEANING_SHARPNESS * (dot(a.vector, b.vector) - 1)) + WORDING_WEIGHT * overlap(worded(a), worded(b));

  let keptKernels = 0;
  /** Between two examples it is the same for every request, and it is most of the work for one. */
  function betweenExamples(a: Point, b: Point): number {
    const kept = a.kernels?.get(b);
    if (kept !== undefined) return kept;
    const value = kernel(a, b);
    if (keptKernels++ < KEPT_KERNELS) a.kernels = (a.kernels ?? new Map()).set(b, value);
    return value;
  }

  function rank(query: Point): Candidate[] {
    const candidates = candidatesFor(query, known);
    const neighbours = candidates
      .flatMap((owner) =>
        owner.near.map(({ point, similarity }) => ({ owner, point, pull: similarity + owner.toCentre })),
      )
      .sort((a, b) => b.pull - a.pull)
      .slice(0, NEIGHBOURS);
    const weights = ridgeWeights({
      query,
      points: neighbours.map(({ point }) => point),
      kernel: (a, b) => (a === query ? kernel(a, b) : betweenExamples(a, b)),
      ridge: RIDGE,
    });
    for (const [i, { owner }] of neighbours.entries()) owner.vote += weights[i] as number;
    return candidates.sort((a, b) => scoreOf(b) - scoreOf(a));
  }

  function trusts(query: Point, [best, next]: [Candidate, ...Candidate[]]): boolean {
    const words = plain(query.text);
    if (!words) return false;
    const hasExactly = (candidate?: Candidate): boolean => plain(candidate?.near[0]?.point.text ?? '') === words;
    if (hasExactly(best)) return !hasExactly(next);
    const { vote, toCentre, near, task } = best;
    const margin = scoreOf(best) - (next ? scoreOf(next) : 0);
    return isConfident({ vote, toCentre, toNearest: near[0]?.similarity ?? 0, examples: task.points.length, margin });
  }

  return {
    async route(request: string): Promise<Route> {
      const text = request.slice(0, MAX_REQUEST_CHARACTERS);
      const [vector] = (await embedder.embed([text])) as [Float32Array];
      const query = { text, vector };
      const ranked = rank(query).slice(0, SHORTLIST_LENGTH) as [Candidate, ...Candidate[]];
      const [{ task, near }] = ranked;
      return {
        task: task.name,
        confident: trusts(query, ranked),
        shortlist: ranked.map((candidate) => candidate.task.name),
        scores: ranked.map((candidate) => Math.min(1, Math.max(0, scoreOf(candidate) / 2))),
        nearestExample: near.find(({ point }) => point !== task.description)?.point.text,
      };
    },
  };
}

export type Router = Awaited<ReturnType<typeof createRouter>>;
