import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import { drop, nearest } from './nearest.ts';
import { minuteOf, type Source, signsOf } from './passage-vectors.ts';
import type { Request } from './request.ts';
import { currentSketches } from './sketches.ts';

export interface Candidate {
  id: string;
  position: number;
  source: Source;
  at: Date;
  /** The weighted share of the request's words that it has. */
  coverage: number;
  words: number;
  /** Packed. Null until it is learned. */
  vectors: string | null;
  /** How many texts with vectors it was picked from. */
  among: number;
}

/** Sketches blur the order, and the more there are, the more of them get ahead by chance. */
const nearestAmong = (nodes: number): number => Math.round(Math.min(240, 84 + Math.sqrt(nodes) / 16));
const BY_WORDS = 24;
const IN_PERIOD = 24;
const REPLY_HANDICAP_BITS = 16;
/** A word is not taken for common just because one of very few texts has it. */
const MIN_SIZE = 400;

type Options = { request: Request; model: string; sessionId: string; scopes: string[]; since?: Date; extra: number };

async function nearByMeaning(blocks: Int32Array[], most: number, { request, since }: Options): Promise<number[]> {
  const { vector, period, asksForReply } = request;
  const query = { signs: signsOf(vector), replyHandicap: asksForReply ? 0 : REPLY_HANDICAP_BITS };
  const anyTime = await nearest(blocks, { ...query, most, fromMinute: since && minuteOf(since) });
  if (!period) return anyTime;
  const within = { fromMinute: minuteOf(period.from), toMinute: minuteOf(period.toldBy) };
  return [...anyTime, ...(await nearest(blocks, { ...query, ...within, most: IN_PERIOD }))];
}

/** Undefined when the scopes are empty. */
async function nearByWords(db: Db, size: number, { request, scopes, extra }: Options) {
  const { subject, period } = request;
  const range = period ? `[${period.from.toISOString()},${period.to.toISOString()})` : null;
  const { rows } = await sql<{ nodes: number[]; terms: number[]; shares: number[] }>`
    select * from memory_matches(
      scopes => ${scopes}, request => ${subject}, size => ${size}, period => ${range}::text::tstzrange,
      most => ${BY_WORDS + extra}) where nodes is not null`.execute(db);
  return rows[0];
}

/** What may bear on the request in some scopes: the nearest by meaning, by words, and in the period that it names. */
export async function findCandidates(db: Db, options: Options): Promise<Candidate[]> {
  const { model, sessionId, scopes, extra } = options;
  const copies = await Promise.all(scopes.map((scope) => currentSketches(db, { model, sessionId, scope })));
  const blocks = copies.flatMap((copy) => copy.blocks);
  const nodes = copies.reduce((sum, copy) => sum + copy.nodes, 0);

  // The database gets its query first, and works while this thread compares sketches.
  const [matches, near] = await Promise.all([
    nearByWords(db, Math.max(nodes, MIN_SIZE), options),
    setImmediate().then(() => nearByMeaning(blocks, nearestAmong(nodes) + extra, options)),
  ]);
  if (!matches) return [];
  const { rows } = await sql<Candidate>`
    select *, ${nodes}::integer as among from memory_candidates(
      ${scopes}, ${[...near, ...matches.nodes]}, ${matches.terms}, ${matches.shares}, ${model})`.execute(db);

  const gone = new Set(near);
  for (const { position } of rows) gone.delete(position);
  if (gone.size === 0) return rows;
  // They took the places of others, so the search is made again without them.
  drop(blocks, gone);
  return gone.size > near.length / 4 ? findCandidates(db, options) : rows;
}
