import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Embedder } from '#models/embedder';
import type { Progress, Task } from '#protocol/index';
import { featurePaths, packagePath } from '#runtime/package-path';
import { loadCatalog } from './catalog.ts';
import { createRouter, type LearnedExample, type Route, type Router } from './router.ts';

export const SHIPPED_TASKS: string[] = [packagePath('prompts/tasks'), ...featurePaths('tasks')];

export const taskFolders = (home: string): string[] => [...SHIPPED_TASKS, join(home, 'tasks')];

const RECENT_ROUTES = 16;

export function createRouting({
  home,
  modelsDir,
  embedder,
  onProgress,
}: {
  home: string;
  modelsDir: string;
  embedder: Embedder;
  onProgress(progress: Progress): void;
}) {
  let known = new WeakMap<Task[], { router: Promise<Router>; recent: LRUCache<string, Promise<Route>> }>();
  let taught: LearnedExample[] = [];

  function open(tasks: Task[], learned: LearnedExample[], using = embedder): Promise<Router> {
    // The shipped examples are the same in every home, and the user's own stay in theirs.
    const shipped = new Set(loadCatalog(SHIPPED_TASKS).tasks.map(({ digest }) => digest));
    const cacheDir = (index: number): string =>
      join(shipped.has(tasks[index]?.digest ?? '') ? modelsDir : home, 'cache');
    return createRouter({ tasks, embedder: using, learned, cacheDir, onProgress });
  }

  return {
    /** Routes a request over a catalog. The answer is kept for a moment, so that it can be asked for ahead of time. */
    over(tasks: Task[], text: string): Promise<Route> {
      const opened = known.get(tasks) ?? { router: open(tasks, taught), recent: new LRUCache({ max: RECENT_ROUTES }) };
      const route = opened.recent.get(text) ?? opened.router.then((router) => router.route(text));
      known.set(tasks, opened);
      opened.recent.set(text, route);
      route.catch(() => known.delete(tasks));
      return route;
    },
    /** Replaces the examples that were learned from corrections. */
    teach(examples: LearnedExample[]) {
      if (examples.length + taught.length > 0) known = new WeakMap();
      taught = examples;
    },
    /** A router as it would be with these examples in their place. */
    trial: (tasks: Task[], examples: LearnedExample[]) =>
      open(tasks, examples, { ...embedder, embed: (texts) => embedder.embed(texts, { background: true }) }),
  };
}

export type Routing = ReturnType<typeof createRouting>;
