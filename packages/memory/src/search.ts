import { sql } from 'kysely';
import type { Db } from '#db/database';
import type { Embedder } from '#models/embedder';
import { understands } from '#models/embedding/language';
import { estimateTokens } from '#models/tokens';
import { excerpt } from './excerpt.ts';
import { storedVector } from './stored-vector.ts';

export interface Recalled {
  id: string;
  kind: 'fact' | 'message';
  role?: 'user' | 'assistant';
  /** A fact is in the words that it was saved in, so "I" and "my" in it are the user. */
  text: string;
  at: Date;
  /** A reply that repeats outside text. */
  outside: boolean;
}

export interface SearchOptions {
  text: string;
  sessionId: string;
  /** For the texts together. */
  budgetTokens: number;
  /** Leaves out earlier messages. A current fact holds however old it is. */
  since?: Date;
  excludeMessageIds?: string[];
  limit?: number;
}

const DEFAULT_LIMIT = 8;
const MAX_REQUEST_CHARACTERS = 1500;
const MAX_TOKENS_EACH = 200;
const MIN_EXCERPT_TOKENS = 12;

/** A score is cosine similarity plus this much of the share of the request's words that were found. */
const WORD_WEIGHT = 0.5;
const MIN_SCORE = 0.5;
/** An unknown similarity is estimated from the words, so that about half of them are then enough. */
const SIMILARITY_PER_COVERAGE = 0.6;
/** What the user asked to have kept counts for more than chat, and their words for more than Sayso's. */
const FACT_BONUS = 0.1;
const ASSISTANT_PENALTY = 0.1;

type Row = Omit<Recalled, 'role'> & { role: Recalled['role'] | null };

function withinBudget(rows: Row[], { text: request, budgetTokens, limit = DEFAULT_LIMIT }: SearchOptions): Recalled[] {
  const recalled: Recalled[] = [];
  const seen = new Set<string>();
  let left = budgetTokens;
  for (const { role, ...row } of rows) {
    if (recalled.length >= limit) break;
    // No one message takes the whole budget while others wait.
    const tokens = Math.min(
      left,
      MAX_TOKENS_EACH,
      row.kind === 'fact' ? left : Math.max(60, budgetTokens / rows.length),
    );
    if (seen.has(row.text) || tokens < Math.min(MIN_EXCERPT_TOKENS, estimateTokens(row.text))) continue;
    seen.add(row.text);
    const text = excerpt({ text: row.text, request, tokens: Math.floor(tokens) });
    left -= estimateTokens(text);
    recalled.push({ ...row, text, ...(role && { role }) });
  }
  return recalled;
}

/** The session's relevant facts and messages, best first, in one query that writes nothing. */
export async function search(
  { db, embedder }: { db: Db; embedder: Embedder },
  options: SearchOptions & { factsOnly?: boolean },
): Promise<Recalled[]> {
  const { sessionId, since, excludeMessageIds = [], limit = DEFAULT_LIMIT, factsOnly = false } = options;
  const text = options.text.slice(0, MAX_REQUEST_CHARACTERS);
  if (!/[\p{L}\p{N}]/u.test(text) || options.budgetTokens <= 0) return [];
  const [vector] = understands(embedder.model, text) ? await embedder.embed([text]) : [];

  const { rows } = await sql<Row>`
    select found.*, exists (select from messages where id = found.id and outside offset 0) as outside from memory_search(
      session => ${sessionId}, request => ${text}, query => ${vector ? storedVector(vector) : null},
      query_model => ${embedder.model}, since => ${since?.toISOString() ?? '-infinity'}, excluded => ${excludeMessageIds},
      facts_only => ${factsOnly}, most => ${limit * 2}, word_weight => ${WORD_WEIGHT}, min_score => ${MIN_SCORE},
      similarity_per_coverage => ${SIMILARITY_PER_COVERAGE}, fact_bonus => ${FACT_BONUS},
      assistant_penalty => ${ASSISTANT_PENALTY}
    ) found`.execute(db);
  return withinBudget(rows, { ...options, text });
}
