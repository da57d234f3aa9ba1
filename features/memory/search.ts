import type { Db } from '#db/database';
import type { Embedder } from '#models/embedder';
import { estimateTokens } from '#models/tokens';
import { excerpt } from './excerpt.ts';
import { EVERY_SESSION } from './facts.ts';
import { findCandidates } from './recall/candidates.ts';
import { type Ranked, rank } from './recall/rank.ts';
import { readRequest } from './recall/request.ts';

export interface Recalled extends Omit<Ranked, 'source'> {
  kind: 'fact' | 'message';
  role?: 'user' | 'assistant';
}

interface LookUpOptions {
  text: string;
  sessionId: string;
  /** Leaves out earlier messages. A current fact holds however old it is. */
  since?: Date;
  excludeMessageIds?: string[];
  factsOnly?: boolean;
  limit?: number;
  /** What "yesterday" and "last spring" are counted from, and where. By default, this moment on this machine. */
  now?: Date;
  timeZone?: string;
}

export interface SearchOptions extends LookUpOptions {
  /** For the texts together. */
  budgetTokens: number;
}

type Parts = { db: Db; embedder: Embedder };

const DEFAULT_LIMIT = 8;
const MAX_REQUEST_CHARACTERS = 1500;
export const MAX_TOKENS_EACH = 240;
const FAIR_SHARE_TOKENS = 70;
const MIN_EXCERPT_TOKENS = 12;
/** Read beyond the limit, because a text's own merits can still move it up. */
const SPARE_FINALISTS = 20;

function recalled({ source, ...row }: Ranked): Recalled {
  return source === 'fact' ? { ...row, kind: 'fact' } : { ...row, kind: 'message', role: source };
}

async function retrieve({ db, embedder }: Parts, options: LookUpOptions): Promise<Recalled[]> {
  const { sessionId, since, limit = DEFAULT_LIMIT, now = new Date() } = options;
  const { timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone } = options;
  const text = options.text.slice(0, MAX_REQUEST_CHARACTERS);
  if (!/[\p{L}\p{N}]/u.test(text)) return [];
  const request = await readRequest(embedder, { text, now, timeZone });

  const excluded = new Set(options.excludeMessageIds);
  const isWanted = ({ id, source, at }: Pick<Ranked, 'id' | 'source' | 'at'>): boolean =>
    source === 'fact' || !(excluded.has(id) || (since && at < since));
  const facts = [`fact/${sessionId}`, `fact/${EVERY_SESSION}`];
  const messages = options.factsOnly ? [] : [`message/${sessionId}`];
  const query = { request, model: embedder.model, sessionId, extra: limit };
  const found = await Promise.all([
    options.factsOnly
      ? []
      : findCandidates(db, { ...query, scopes: messages, since, extra: limit + Math.min(excluded.size, 24) }),
    findCandidates(db, { ...query, scopes: facts }),
  ]);
  const candidates = found.flat().filter(isWanted);
  const scopes = [...facts, ...messages];
  const ranked = await rank(db, { request, candidates, scopes, most: limit + SPARE_FINALISTS });
  return ranked.filter(isWanted).map(recalled);
}

/** What quick retrieval finds, best first, with whole texts and repeats. It writes nothing. */
export async function lookUp(parts: Parts, options: LookUpOptions): Promise<Recalled[]> {
  return (await retrieve(parts, options)).slice(0, options.limit ?? DEFAULT_LIMIT);
}

/** The same for a prompt: each text once, and cut to the part that matters where the budget asks for it. */
export async function search(parts: Parts, options: SearchOptions): Promise<Recalled[]> {
  const { budgetTokens, limit = DEFAULT_LIMIT } = options;
  if (budgetTokens <= 0) return [];
  const seen = new Set<string>();
  const found = (await retrieve(parts, options))
    .filter(({ text }) => !seen.has(text) && seen.add(text))
    .slice(0, limit);

  const request = options.text.slice(0, MAX_REQUEST_CHARACTERS);
  let left = budgetTokens;
  return found.flatMap((item, index) => {
    // No one message takes the whole budget while others wait.
    const share = item.kind === 'fact' ? left : Math.max(FAIR_SHARE_TOKENS, left / (found.length - index));
    const tokens = Math.floor(Math.min(left, MAX_TOKENS_EACH, share));
    if (tokens < Math.min(MIN_EXCERPT_TOKENS, estimateTokens(item.text))) return [];
    const text = excerpt({ text: item.text, request, tokens });
    left -= estimateTokens(text);
    return { ...item, text };
  });
}
