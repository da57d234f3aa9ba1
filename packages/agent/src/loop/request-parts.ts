import { normalisedWords } from '#language/words';
import type { Task } from '#protocol/index';
import type { Part } from './sharing.ts';
import type { Catalog } from './turn.ts';

/** After a clause's punctuation, or before a word that joins two requests. */
const JOINT = /(?<=[,.;?!])\s+|\s+(?=(?:and|then|also|plus)\s)/gi;
const MAX_JOINTS = 12;
const MAX_CLAUSES = 6;
const MIN_CLAUSE_WORDS = 3;
/** Further on, a request is more likely to hold a pasted text than a further wish. */
const READ_CHARACTERS = 600;

/** The stretches of a request that may each ask for something. A word or two belong to their neighbour. */
export function clausesOf(request: string): string[] {
  const isShort = (text: string): boolean => normalisedWords(text).length < MIN_CLAUSE_WORDS;
  const clauses: string[] = [];
  for (const piece of request.slice(0, READ_CHARACTERS).split(JOINT)) {
    const last = clauses.at(-1);
    const standsAlone = last === undefined || (!isShort(last) && !isShort(piece) && clauses.length < MAX_CLAUSES);
    clauses.push(standsAlone ? piece : `${clauses.pop()} ${piece}`);
  }
  return clauses;
}

/**
 * Gives each task its own words of a request, cut where the two sides are nearest to their tasks. A small model that sees
 * another task's part tries to do that too, with the wrong tools.
 */
export async function partsOf(catalog: Pick<Catalog, 'route'>, request: string, tasks: Task[]): Promise<Part[]> {
  const [task, ...others] = tasks;
  if (!task || others.length === 0) return tasks.map((only) => ({ task: only, request }));
  async function nearness(text: string, among: Task[]): Promise<number> {
    const { shortlist, scores } = await catalog.route(text);
    return Math.max(...among.map(({ name }) => scores[shortlist.indexOf(name)] ?? 0));
  }
  let best = { own: request, rest: request, score: Number.NEGATIVE_INFINITY };
  for (const { index } of [...request.matchAll(JOINT)].slice(0, MAX_JOINTS)) {
    const [left, right] = [request.slice(0, index), request.slice(index).trim()];
    for (const [own, rest] of [
      [left, right],
      [right, left],
    ] as const) {
      const fit = (await nearness(own, [task])) + (await nearness(rest, others));
      const misfit = (await nearness(own, others)) + (await nearness(rest, [task]));
      if (fit - misfit > best.score) best = { own, rest, score: fit - misfit };
    }
  }
  return [{ task, request: best.own }, ...(await partsOf(catalog, best.rest, others))];
}
