import type { Task } from '#protocol/index';
import { clausesOf, partsOf, withoutJoint } from './request-parts.ts';
import type { Part } from './sharing.ts';
import type { Route, Turn } from './turn.ts';

/** How far a clause's nearest task must be ahead of every chosen one. */
const MIN_LEAD = 0.2;

type Asked = Pick<Turn, 'request' | 'language' | 'catalog'>;

/** The tasks that the model chooses for some words of the request by themselves. */
type ChooseAlone = (request: string, route: Route) => Promise<Task[]>;

/**
 * The direct tasks that a clause asks for, beside the chosen ones. Such a clause is joined on by a word like "and", and
 * each chosen task has another clause that is its own.
 */
async function overlooked(asked: Asked, chosen: Task[], chooseAlone: ChooseAlone): Promise<Task[]> {
  const { catalog, language } = asked;
  const pieces = clausesOf(asked);
  const clauses = pieces.map((request) => withoutJoint({ request, language }));
  const isJoinedOn = (index: number): boolean => index > 0 && clauses[index] !== pieces[index];
  if (!clauses.some((_, index) => isJoinedOn(index))) return [];
  const routes = await Promise.all(clauses.map((clause) => catalog.route(clause)));
  if (!chosen.every(({ name }) => routes.some(({ task }) => task === name))) return [];

  const found: Task[] = [];
  for (const [index, route] of routes.entries()) {
    const task = catalog.tasks.find(({ name, executor }) => name === route.task && executor === 'direct');
    const scoreOf = (name: string): number => route.scores[route.shortlist.indexOf(name)] ?? 0;
    const leads = [...chosen, ...found].every(({ name }) => scoreOf(route.task) - scoreOf(name) >= MIN_LEAD);
    if (!task || !leads || !(isJoinedOn(index) || isJoinedOn(index + 1))) continue;
    if ((await chooseAlone(clauses[index] as string, route)).includes(task)) found.push(task);
  }
  return found;
}

/** The further tasks whose words, by themselves, are for the first task after all. */
async function needless(asked: Asked, [first, ...further]: Part[], chooseAlone: ChooseAlone): Promise<Task[]> {
  const found: Task[] = [];
  for (const { task, request = '' } of further) {
    const words = withoutJoint({ ...asked, request });
    const route = await asked.catalog.route(words);
    if (route.task === task.name || request === asked.request) continue;
    const alone = await chooseAlone(words, route);
    if (alone.length > 0 && alone.every((one) => one === first?.task)) found.push(task);
  }
  return found;
}

/**
 * The parts of a request for which a small model has chosen these tasks. It often names only the most striking part, or
 * invents a task for a second one. So where a part's nearest task disagrees, the model is asked about that part alone.
 */
export async function checkedParts(asked: Asked, chosen: Task[], chooseAlone: ChooseAlone): Promise<Part[]> {
  const dropped = await needless(asked, await partsOf(asked, chosen), chooseAlone);
  const kept = chosen.filter((task) => !dropped.includes(task));
  const mayHaveMore = kept.every(({ tools }) => tools.length > 0);
  return partsOf(asked, mayHaveMore ? [...kept, ...(await overlooked(asked, kept, chooseAlone))] : kept);
}
