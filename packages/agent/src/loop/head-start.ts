import type { Task } from '#protocol/index';
import { previousExchange } from './history.ts';
import { clausesOf } from './request-parts.ts';
import { sharingTools, taskWithTool } from './sharing.ts';
import type { Route, Turn } from './turn.ts';

const MAX_NEAR_TASKS = 12;
/** A task is near if it scores this much, and is no further than `LAG` behind the nearest. */
const MIN_SCORE = 0.05;
const LAG = 0.35;
/** Sentences that ask for nothing seldom score this much for any task. */
const LIKELY_SCORE = 0.25;

/** What the tasks' examples and the last turn say of a request. Each list has the likeliest task first. */
export interface HeadStart {
  /** The tasks that are near some clause, and the last turn's. */
  near: Task[];
  /** Those of them that are near by more than chance. */
  likely: Task[];
  /** Each clause plainly belongs to one task. */
  isSure: boolean;
}

/** Of a route that is sure, only its task. */
function nearIn({ task, confident, shortlist, scores }: Route, floor: number): string[] {
  if (confident) return [task];
  const least = Math.max(floor, (scores[0] ?? 0) - LAG);
  return shortlist.filter((_, index) => (scores[index] ?? 0) >= least);
}

export async function headStart(
  turn: Pick<Turn, 'catalog' | 'request' | 'language' | 'history' | 'now'>,
): Promise<HeadStart> {
  const { catalog, request } = turn;
  const routes = await Promise.all([...new Set([request, ...clausesOf(turn)])].map((text) => catalog.route(text)));
  const previous = previousExchange(turn);
  const last = catalog.tasks.find(({ name }) => name === previous?.task);
  const called = new Set(previous?.receipts.map(({ tool }) => tool));
  const carried = [last, ...[...called].map((tool) => taskWithTool(tool, catalog.tasks, last))].map(
    (task) => task?.name,
  );
  const usable = new Map(sharingTools(catalog.tasks).map((task) => [task.name, task]));

  function above(floor: number): Task[] {
    const near = routes.map((route) => nearIn(route, floor));
    const ranked = (...ranks: number[]): (string | undefined)[] =>
      ranks.flatMap((rank) => near.map((names) => names[rank]));
    return [...new Set([...ranked(0), ...carried, ...ranked(1, 2, 3, 4)])]
      .flatMap((name) => usable.get(name ?? '') ?? [])
      .slice(0, MAX_NEAR_TASKS);
  }
  return { near: above(MIN_SCORE), likely: above(LIKELY_SCORE), isSure: routes.every(({ confident }) => confident) };
}
