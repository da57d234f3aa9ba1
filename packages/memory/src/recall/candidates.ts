import { sql } from 'kysely';
import type { Db } from '#db/database';
import { drop, nearest } from './nearest.ts';
import { minuteOf, signsOf } from './passage-vectors.ts';
import type { Source } from './passages.ts';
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
}

/** Sketches blur the order, and the more there are, the more of them get ahead by chance. */
const nearestAmong = (nodes: number): number => Math.round(Math.min(240, 60 + Math.sqrt(nodes) / 4));
const BY_WORDS = 32;
const IN_PERIOD = 24;
const REPLY_HANDICAP_BITS = 16;
/** A word is not taken for common just because one of very few texts has it. */
const MIN_SIZE = 400;

/** What may bear on the request in some scopes: the nearest by meaning, by words, and in the period that it names. */
export async function findCandidates(
  db: Db,
  options: { request: Request; model: string; sessionId: string; scopes: string[]; since?: Date; extra: number },
): Promise<Candidate[]> {
  const { request, model, sessionId, scopes, since, extra } = options;
  const { vector, period } = request;
  const copies = await Promise.all(scopes.map((scope) => currentSketches(db, { model, sessionId, scope })));
  const blocks = copies.flatMap((copy) => copy.blocks);
  const nodes = copies.reduce((sum, copy) => sum + copy.nodes, 0);

  const near: number[] = [];
  if (vector) {
    const query = { signs: signsOf(vector), replyHandicap: request.asksForReply ? 0 : REPLY_HANDICAP_BITS };
    const most = nearestAmong(nodes) + extra;
    near.push(...(await nearest(blocks, { ...query, most, fromMinute: since && minuteOf(since) })));
    if (period) {
      const within = { fromMinute: minuteOf(period.from), toMinute: minuteOf(period.toldBy) };
      near.push(...(await nearest(blocks, { ...query, ...within, most: IN_PERIOD })));
    }
  }
  const range = period ? `[${period.from.toISOString()},${period.to.toISOString()})` : null;
  const { rows } = await sql<Candidate>`
    select * from memory_candidates(
      scopes => ${scopes}, request => ${request.subject}, nearest => ${near}, made_by => ${model},
      size => ${Math.max(nodes, MIN_SIZE)}, period => ${range}::text::tstzrange, most => ${BY_WORDS + extra})`.execute(
    db,
  );

  const gone = new Set(near);
  for (const { position } of rows) gone.delete(position);
  if (gone.size === 0) return rows;
  // They took the places of others, so the search is made again without them.
  drop(blocks, gone);
  return gone.size > near.length / 4 ? findCandidates(db, options) : rows;
}
