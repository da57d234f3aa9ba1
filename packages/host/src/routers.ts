import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Embedder } from '#models/embedder';
import type { Task } from '#protocol/task';
import { packagePath } from '#runtime/package-path';
import { loadCatalog } from '#tasks/catalog';
import { createRouter, type Route, type Router } from '#tasks/router';

export const SHIPPED_TASKS = packagePath('prompts/tasks');

export const taskFolders = (home: string): string[] => [SHIPPED_TASKS, join(home, 'tasks')];

const RECENT_ROUTES = 16;

/** Routes a request over a catalog. The answer is kept for a moment, so that it can be asked for ahead of time. */
export type RouteOver = (tasks: Task[], text: string) => Promise<Route>;

export function createRouting({
  home,
  modelsDir,
  embedder,
}: {
  home: string;
  modelsDir: string;
  embedder: Embedder;
}): RouteOver {
  const known = new WeakMap<Task[], { router: Promise<Router>; recent: LRUCache<string, Promise<Route>> }>();

  function open(tasks: Task[]): NonNullable<ReturnType<typeof known.get>> {
    // The shipped examples are the same in every home, and the user's own stay in theirs.
    const shipped = new Set(loadCatalog([SHIPPED_TASKS]).tasks.map(({ digest }) => digest));
    const cacheDir = (index: number): string =>
      join(shipped.has(tasks[index]?.digest ?? '') ? modelsDir : home, 'cache');
    return { router: createRouter({ tasks, embedder, cacheDir }), recent: new LRUCache({ max: RECENT_ROUTES }) };
  }

  return (tasks, text) => {
    const opened = known.get(tasks) ?? open(tasks);
    const route = opened.recent.get(text) ?? opened.router.then((router) => router.route(text));
    known.set(tasks, opened);
    opened.recent.set(text, route);
    route.catch(() => known.delete(tasks));
    return route;
  };
}
