import { sql } from 'kysely';
import type { DataHooks, Thing } from '#agent/index';
import { sentencesOf } from '../words.ts';
import { type Erasure, inOwnConversation, inScope, mayTell, soughtIn } from './erasure.ts';
import { type Mark, markOfCut } from './marks.ts';
import { redact, redactJson } from './secret.ts';

/** Something that holds what is forgotten, and is more than a trace of it. It goes only if the user agrees. */
export interface Further extends Mark, Thing {
  /** Set for what only one session may see. */
  sessionId?: string | null;
  /** Which sort of row it is, unless it is a fact or a message. */
  origin?: 'made' | 'learned' | 'record';
}

/** The facts, and the other features' things, that have a word like the secret's. */
export async function thingsLike(erasure: Erasure, hooks: DataHooks[]): Promise<Further[]> {
  const { rows: found } = await sql<Further>`
    select 'fact' as kind, id, text, session_id from facts
    where ${inScope(erasure, 'session_id')} and ${mayTell(erasure, sql`text`)}`.execute(erasure.db);
  const kinds = hooks.flatMap(({ things }) => things ?? []).sort((a, b) => a.rank - b.rank);
  for (const { kind, areLearned, find } of kinds) {
    for (const thing of await find(soughtIn(erasure)))
      found.push({ ...thing, kind, origin: areLearned ? 'learned' : 'made' });
  }
  return found;
}

/** The receipts, and the other features' records, that have a word like the secret's. */
async function recordsLike(erasure: Erasure, hooks: DataHooks[]) {
  const { rows: found } = await sql<Mark & { texts: unknown; tool?: string; turnId?: string }>`
    select 'receipt' as kind, r.id, r.tool, r.turn_id, jsonb_build_array(arguments, say, data) as texts
    from receipt_texts join receipts r on r.id = receipt_id join turns t on t.id = r.turn_id
    where ${inOwnConversation(erasure)} and ${mayTell(erasure, sql`concat(arguments, say, data)`)}`.execute(erasure.db);
  for (const { kind, find } of hooks.flatMap(({ records }) => records ?? [])) {
    for (const record of await find(soughtIn(erasure))) found.push({ ...record, kind });
  }
  return found;
}

/** What still holds the secret once its traces are erased, the user's own things and words first. */
export async function findFurther(erasure: Erasure, hooks: DataHooks[]): Promise<Further[]> {
  const { db, secret } = erasure;
  const things = (await thingsLike(erasure, hooks)).filter(({ text }) => sentencesOf(text).some(secret.holds));
  const holdsOrNames = (sentence: string): boolean => secret.holds(sentence) || secret.names(sentence);
  const isQuoting = (tool = ''): boolean =>
    hooks.some(({ quotesNames }) => quotesNames && tool.startsWith(quotesNames));
  const records = (await recordsLike(erasure, hooks)).filter(
    ({ texts, tool }) =>
      JSON.stringify(redactJson(texts, isQuoting(tool) ? holdsOrNames : secret.holds)) !== JSON.stringify(texts),
  );
  const quotingTurns = new Set(records.filter(({ tool }) => isQuoting(tool)).map(({ turnId }) => turnId));
  const messages = await sql<{ id: string; text: string; sessionId: string; turnId: string }>`
    select id, text, session_id, turn_id from messages where ${inScope(erasure, 'session_id')} and ${mayTell(erasure, sql`text`)}
    order by role desc, position`.execute(db);
  const said = messages.rows.flatMap(({ id, text, sessionId, turnId }): Further[] => {
    const holds = quotingTurns.has(turnId) ? holdsOrNames : secret.holds;
    const first = sentencesOf(text).find(holds);
    return first ? [{ ...markOfCut({ id, left: redact(text, holds) }), text: first.trim(), sessionId }] : [];
  });
  const recorded = records.map(({ kind, id }): Further => ({ kind, id, text: '', origin: 'record' }));
  return [...things, ...said, ...recorded];
}
