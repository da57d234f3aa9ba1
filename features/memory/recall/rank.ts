import { sql } from 'kysely';
import type { Db } from '#db/database';
import type { Candidate } from './candidates.ts';
import type { Source } from './passages.ts';
import type { Request } from './request.ts';
import { MIN_BEST_RELEVANCE, relevance, relevanceFloor, sourceBonus, textBonus } from './score.ts';

export interface Ranked {
  id: string;
  source: Source;
  at: Date;
  /** A fact is in the words that it was saved in, so "I" and "my" in it are the user. */
  text: string;
  /** An imported message's id in its file. */
  externalId: string | null;
  /** A reply that repeats outside text. */
  outside: boolean;
  /** Comparable only within one search. */
  score: number;
}

type Row = Omit<Ranked, 'score'> & { via: string | null; opens: boolean; superseded: boolean };

/** How many of the best have their neighbours looked up, and the share of their relevance that those get. */
const SEEDS = 3;
const NEIGHBOUR_SHARE = 0.6;

/** The relevant candidates and their neighbours, with their texts, best first. */
export async function rank(
  db: Db,
  options: { request: Request; candidates: Candidate[]; scopes: string[]; most: number },
): Promise<Ranked[]> {
  const { request, candidates, scopes, most } = options;
  const relevances = new Map(candidates.map((candidate) => [candidate.id, relevance(request, candidate)]));
  const relevanceOf = (id: string | null): number => relevances.get(id ?? '') ?? 0;
  const best = Math.max(0, ...relevances.values());
  if (best < MIN_BEST_RELEVANCE) return [];

  const prior = ({ id, source }: Candidate): number => relevanceOf(id) + sourceBonus(request, source);
  const finalists = candidates
    .filter(({ id }) => relevanceOf(id) >= relevanceFloor(best))
    .sort((a, b) => prior(b) - prior(a) || b.position - a.position)
    .slice(0, most);
  const seeds = (source: Source): string[] =>
    finalists
      .filter((finalist) => finalist.source === source && relevanceOf(finalist.id) >= MIN_BEST_RELEVANCE)
      .slice(0, SEEDS)
      .map(({ id }) => id);
  const { rows } = await sql<Row>`
    select * from memory_texts(
      scopes => ${scopes}, nodes => ${finalists.map(({ id }) => id)},
      asking => ${request.asksForReply ? seeds('user') : []}, sharing => ${seeds('fact')})`.execute(db);

  // A node that was reached in several ways is here several times, and its first place counts.
  const ranked = rows
    .map(({ via, opens, superseded, ...row }) => {
      const own = relevanceOf(row.id);
      const linked = own + NEIGHBOUR_SHARE * Math.max(0, relevanceOf(via) - own);
      return { ...row, score: linked + sourceBonus(request, row.source) + textBonus({ ...row, opens, superseded }) };
    })
    .sort((a, b) => b.score - a.score || b.at.getTime() - a.at.getTime());
  const seen = new Set<string>();
  return ranked.filter(({ id }) => !seen.has(id) && seen.add(id));
}
