import type { Task } from '#protocol/index';
import { clausesOf, withoutJoint } from './request-parts.ts';
import type { Route, Turn } from './turn.ts';

/** How far a clause's nearest task must be ahead of every chosen one. */
const MIN_LEAD = 0.2;

export interface Overlooked {
  task: Task;
  clause: string;
  route: Route;
}

/**
 * The clauses that may ask for a direct task beside those that were chosen for the whole request. Such a clause is
 * joined on by a word like "and", and each chosen task has another clause that is its own.
 */
export async function overlookedIn(
  turn: Pick<Turn, 'request' | 'language' | 'catalog'>,
  chosen: Task[],
): Promise<Overlooked[]> {
  const { catalog, language } = turn;
  const pieces = clausesOf(turn);
  const clauses = pieces.map((request) => withoutJoint({ request, language }));
  const isJoinedOn = (index: number): boolean => index > 0 && clauses[index] !== pieces[index];
  if (!clauses.some((_, index) => isJoinedOn(index))) return [];

  const routes = await Promise.all(clauses.map((clause) => catalog.route(clause)));
  if (!chosen.every(({ name }) => routes.some(({ task }) => task === name))) return [];
  return routes.flatMap((route, index) => {
    const task = catalog.tasks.find(({ name, executor }) => name === route.task && executor === 'direct');
    const scoreOf = (name: string): number => route.scores[route.shortlist.indexOf(name)] ?? 0;
    const leads = chosen.every(({ name }) => scoreOf(route.task) - scoreOf(name) >= MIN_LEAD);
    const isOwnWish = leads && (isJoinedOn(index) || isJoinedOn(index + 1));
    return task && isOwnWish ? { task, clause: clauses[index] as string, route } : [];
  });
}
