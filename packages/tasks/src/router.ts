import type { Embedder } from '#models/embedder';
import { dot } from '#models/embedding/vector';
import type { Task } from '#protocol/task';

export interface Route {
  task: string;
  confident: boolean;
  /** The likeliest tasks, best first, beginning with `task`. */
  shortlist: string[];
  /** One for each task in the shortlist, from 0 to 1. */
  scores: number[];
  nearestExample?: string;
}

export interface Router {
  route(text: string): Promise<Route>;
}

export interface RouterOptions {
  tasks: Pick<Task, 'name' | 'description' | 'examples'>[];
  embedder: Embedder;
  cacheDir?: string;
}

export async function createRouter({ tasks, embedder }: RouterOptions): Promise<Router> {
  const vectors = await Promise.all(tasks.map((task) => embedder.embed([task.description, ...task.examples])));
  return {
    async route(text) {
      const [query] = (await embedder.embed([text])) as [Float32Array];
      const ranked = tasks
        .map(({ name }, i) => ({ name, score: Math.max(...(vectors[i] ?? []).map((vector) => dot(query, vector))) }))
        .sort((a, b) => b.score - a.score)
        .slice(0, 5);
      const [best = 0, next = 0] = ranked.map(({ score }) => score);
      const shortlist = ranked.map(({ name }) => name);
      const confident = best > 0.6 && best - next > 0.1;
      return { task: shortlist[0] as string, confident, shortlist, scores: ranked.map(({ score }) => score) };
    },
  };
}
