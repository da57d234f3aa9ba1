import { sql } from 'kysely';
import type { Db } from '#db/database';
import { bearsOn } from './bearing.ts';
import type { Candidate } from './candidates.ts';
import { type Source, similarities } from './passage-vectors.ts';
import type { Request } from './request.ts';

/** The relevance of a text that matches well. */
const GOOD_RELEVANCE = 0.45;

/** Once something bears on the request, weaker matches come along, since an answer often has several parts. */
const relevanceFloor = (best: number): number => Math.min(best, Math.max(0.28, Math.min(best, 1) / 3));

/** A text counts by its best passage, and for a little less when the whole of it is about something else. */
const ASIDE_SHARE = 0.3;
const MAX_ASIDE_DISCOUNT = 0.05;
const WORD_WEIGHT = 0.55;
/** An unknown similarity is estimated from the words, so that about a third of them are then enough. */
const SIMILARITY_PER_COVERAGE = 0.6;
const TYPICAL_WORDS = 40;
const PERIOD_BONUS = 0.2;

/** BM25's discount for length: a long text has many words by chance. */
const brevity = (words: number): number => 2.2 / (1.6 + (0.6 * words) / TYPICAL_WORDS);

function similarity({ vector }: Request, { vectors }: Candidate): number | undefined {
  if (!vectors) return undefined;
  const each = similarities(vector, vectors);
  const best = Math.max(...each);
  return best - Math.min(MAX_ASIDE_DISCOUNT, ASIDE_SHARE * (best - (each[0] as number)));
}

/** 1 within the request's period, and a half shortly after it, when people still tell of what happened then. */
function timeliness({ period }: Request, at: Date): number {
  if (!period || at < period.from) return 0;
  return at < period.to ? 1 : at < period.toldBy ? 0.5 : 0;
}

/** How much a text has to do with the request, on about the scale of a cosine. */
function relevance(request: Request, candidate: Candidate): number {
  const words = candidate.coverage * brevity(candidate.words);
  const fused = (similarity(request, candidate) ?? SIMILARITY_PER_COVERAGE * words) + WORD_WEIGHT * words;
  const timely = timeliness(request, candidate.at);
  if (request.browses) return timely === 1 ? GOOD_RELEVANCE + Math.max(0, fused) / 10 : 0;
  // A text with every word of the request counts, however long it is.
  const least = candidate.coverage > 0.99 ? GOOD_RELEVANCE + fused / 10 : -1;
  // Being in the period adds only to a text that already matches.
  return Math.max(least, fused + timely * Math.min(PERIOD_BONUS, Math.max(0, fused) / 2));
}

/** Without a vector, or for a request that only names a period, there is no similarity to go by. */
function isWorthRecalling(request: Request, candidate: Candidate): boolean {
  const known = request.browses ? undefined : similarity(request, candidate);
  if (known === undefined) return relevance(request, candidate) >= GOOD_RELEVANCE;
  return bearsOn(request, { ...candidate, similarity: known, words: candidate.coverage * brevity(candidate.words) });
}

/** Facts count for more than chat, and the user's words for more than replies, unless a reply is what is asked for. */
function sourceBonus(request: Request, source: Source): number {
  return { fact: 0.2, user: 0, assistant: request.asksForReply ? 0.08 : -0.22 }[source];
}

/**
 * People tell about themselves in the first person, and give the background when they open a conversation.
 * A message whose facts have all been replaced is out of date.
 */
function textBonus(row: { source: Source; text: string; opens: boolean; superseded: boolean }): number {
  if (row.source !== 'user') return 0;
  return (/\b(?:I|my|we|our)\b/i.test(row.text) ? 0 : -0.06) + (row.opens ? 0.06 : 0) - (row.superseded ? 0.15 : 0);
}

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
  if (!candidates.some((candidate) => isWorthRecalling(request, candidate))) return [];
  const relevances = new Map(candidates.map((candidate) => [candidate.id, relevance(request, candidate)]));
  const relevanceOf = (id: string | null): number => relevances.get(id ?? '') ?? 0;
  const best = Math.max(0, ...relevances.values());

  const prior = ({ id, source }: Candidate): number => relevanceOf(id) + sourceBonus(request, source);
  const finalists = candidates
    .filter(({ id }) => relevanceOf(id) >= relevanceFloor(best))
    .sort((a, b) => prior(b) - prior(a) || b.position - a.position)
    .slice(0, most);
  const seeds = (source: Source): string[] =>
    finalists
      .filter((finalist) => finalist.source === source && relevanceOf(finalist.id) >= Math.min(best, GOOD_RELEVANCE))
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
