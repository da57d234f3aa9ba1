import { common, MAX_MATCHED_CHARACTERS } from '#language/matcher/index';
import { normalisedWords } from '#language/words';
import type { Task } from '#protocol/index';
import type { Part } from './sharing.ts';
import type { Catalog, Turn } from './turn.ts';

const MAX_JOINTS = 12;
const MAX_CLAUSES = 6;
const MIN_CLAUSE_WORDS = 3;

type Asked = Pick<Turn, 'request' | 'language'>;

/**
 * Where a further wish may begin: after a clause's punctuation, or at a word that joins two requests. Only the start of
 * a request is read, because further on it is more likely to hold a pasted text.
 */
function jointsIn({ request, language }: Asked): number[] {
  const start = request.slice(0, MAX_MATCHED_CHARACTERS);
  const afterMarks = [...start.matchAll(/(?<=[,.;?!])\s+/g)].map(({ index, 0: space }) => index + space.length);
  const atWords = common.find('joint', start, language).flatMap((joint) => (joint.text.trim() ? joint.start : []));
  return [...new Set([...afterMarks, ...atWords])].filter((at) => at > 0 && at < start.length).sort((a, b) => a - b);
}

/** The request, less a joining word at its start. */
export function withoutJoint({ request, language }: Asked): string {
  const text = request.trim();
  const ends = common.find('joint', text, language).flatMap(({ start, end }) => (start === 0 ? end : []));
  return text.slice(Math.max(0, ...ends)).trim();
}

/** The stretches of a request that may each ask for something. A word or two belong to their neighbour. */
export function clausesOf(asked: Asked): string[] {
  const isShort = (text: string): boolean => normalisedWords(text).length < MIN_CLAUSE_WORDS;
  const clauses: string[] = [];
  const starts = [0, ...jointsIn(asked)];
  for (const [index, start] of starts.entries()) {
    const piece = asked.request.slice(start, starts[index + 1] ?? MAX_MATCHED_CHARACTERS).trim();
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
export async function partsOf(turn: Asked & { catalog: Pick<Catalog, 'route'> }, tasks: Task[]): Promise<Part[]> {
  const { catalog, request } = turn;
  const [task, ...others] = tasks;
  if (!task || others.length === 0) return tasks.map((only) => ({ task: only, request }));
  async function nearness(text: string, among: Task[]): Promise<number> {
    const { shortlist, scores } = await catalog.route(text);
    return Math.max(...among.map(({ name }) => scores[shortlist.indexOf(name)] ?? 0));
  }
  let best = { own: request, rest: request, score: Number.NEGATIVE_INFINITY };
  for (const index of jointsIn(turn).slice(0, MAX_JOINTS)) {
    const [left, right] = [request.slice(0, index).trim(), request.slice(index).trim()];
    for (const [own, rest] of [
      [left, right],
      [right, left],
    ] as const) {
      const fit = (await nearness(own, [task])) + (await nearness(rest, others));
      const misfit = (await nearness(own, others)) + (await nearness(rest, [task]));
      if (fit - misfit > best.score) best = { own, rest, score: fit - misfit };
    }
  }
  return [{ task, request: best.own }, ...(await partsOf({ ...turn, request: best.rest }, others))];
}
