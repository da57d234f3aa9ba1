import type { Task } from '#protocol/index';
import { previousExchange } from './history.ts';
import { clausesOf } from './request-parts.ts';
import { GENERAL_TASK } from './select.ts';
import { choosable, runsAlone, taskWithTool } from './sharing.ts';
import type { Route, Turn } from './turn.ts';

const MAX_NEAR_TASKS = 12;
/** A task is near if it scores this much, and is no further than `LAG` behind the nearest. */
const MIN_SCORE = 0.05;
const LAG = 0.35;

/** Of a route that is sure, only its task. */
function nearIn({ task, confident, shortlist, scores }: Route): string[] {
  if (confident) return [task];
  const least = Math.max(MIN_SCORE, (scores[0] ?? 0) - LAG);
  return shortlist.filter((_, index) => index === 0 || (scores[index] ?? 0) >= least);
}

/**
 * The tasks of connected servers, the nearest first. Their examples come from tools' descriptions, which are far from how
 * people talk, so a low score says little about them.
 */
function served(tasks: Task[], routes: Route[]): string[] {
  const place = (name: string): number =>
    Math.min(...routes.map(({ ranking = [] }) => (ranking.includes(name) ? ranking.indexOf(name) : tasks.length)));
  return tasks
    .filter(({ tools }) => tools.some((pattern) => pattern.includes('__')))
    .map(({ name }) => name)
    .sort((a, b) => place(a) - place(b));
}

/**
 * The tasks whose tools an attempt starts with, the likeliest first: the nearest to each clause of the request, the last
 * turn's, and then the runners-up and those of connected servers.
 */
export async function headStart(
  turn: Pick<Turn, 'catalog' | 'request' | 'language' | 'history' | 'now'>,
): Promise<Task[]> {
  const { catalog, request } = turn;
  const routes = await Promise.all([...new Set([request, ...clausesOf(turn)])].map((text) => catalog.route(text)));
  const near = routes.map(nearIn);
  const previous = previousExchange(turn);
  const last = catalog.tasks.find(({ name }) => name === previous?.task);
  const called = new Set(previous?.receipts.map(({ tool }) => tool));
  const carried = [last, ...[...called].map((tool) => taskWithTool(tool, catalog.tasks, last))].map(
    (task) => task?.name,
  );
  const ranked = (...ranks: number[]): (string | undefined)[] =>
    ranks.flatMap((rank) => near.map((names) => names[rank]));
  const isTalk = routes.every(({ task, confident }) => confident && task === GENERAL_TASK);
  const servers = isTalk ? [] : served(catalog.tasks, routes);

  const usable = new Map(choosable(catalog.tasks).map((task) => [task.name, task]));
  return [...new Set([...ranked(0), ...carried, ...ranked(1), ...servers, ...ranked(2, 3, 4)])]
    .flatMap((name) => usable.get(name ?? '') ?? [])
    .filter((task) => task.tools.length > 0 && !runsAlone(task))
    .slice(0, MAX_NEAR_TASKS);
}
