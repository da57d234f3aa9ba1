import { sql } from 'kysely';
import type { Fact } from '../facts.ts';
import { sentencesOf } from '../words.ts';
import { type Erasure, inScope, mayTell } from './erasure.ts';
import { type Cut, WINDOW_TURNS } from './messages.ts';
import type { Secret } from './secret.ts';

interface Row {
  id: string;
  request: string | null;
  /** A model or a memory tool worded it. Any other tool only read out what it keeps itself. */
  usedMemory: boolean;
  /** The requests of the turns before it, and its own. */
  requests: { id: string; text: string }[] | null;
}

/**
 * For turns that had the secret in view, which of their sentences came from it. A word that the user brought up for
 * another reason, as in "how do I grow a sunflower?", did not.
 */
export async function echoesIn(
  { db }: Erasure,
  { turnIds, secret, cuts }: { turnIds: string[]; secret: Secret; cuts: Map<string, Cut> },
): Promise<Map<string, (sentence: string) => boolean>> {
  const { rows } = await sql<Row>`
    select t.id, (select text from messages where id = t.id) as request,
      model_calls > 0 or ended_at is null
        or exists (select from receipts where turn_id = t.id and starts_with(tool, 'memory_')) as used_memory,
      (select json_agg(json_build_object('id', m.id, 'text', m.text)) from turns earlier join messages m using (id)
        where earlier.conversation_id = t.conversation_id and earlier.seq between t.seq - ${WINDOW_TURNS} and t.seq
      ) as requests
    from turns t where t.id = any (${turnIds}::uuid[])`.execute(db);
  return new Map(
    rows.map(({ id, request, usedMemory, requests }) => {
      const raised = (requests ?? []).filter((one) => !cuts.has(one.id) && secret.echoes(one.text, ''));
      const isOwnSubject = raised.some((one) => one.id === id);
      const mustGo = (sentence: string): boolean =>
        usedMemory &&
        !isOwnSubject &&
        secret.echoes(sentence, request ?? '') &&
        (raised.length === 0 || secret.hasCode(sentence));
      return [id, mustGo];
    }),
  );
}

/** The turns whose replies took one of the facts from the profile. Having had it there is not enough, since nearly all did. */
export async function turnsThatEchoed(
  erasure: Erasure,
  { facts, secret, cuts }: { facts: Fact[]; secret: Secret; cuts: Map<string, Cut> },
): Promise<string[]> {
  const times = facts.filter(({ kind, topic }) => kind === 'fact' && topic !== 'secret').map(({ at }) => at.getTime());
  if (times.length === 0) return [];
  // A reply may repeat only one word of a value.
  const anyWord = { ...erasure, secret: { ...secret, patterns: secret.patterns.flat().map((one) => [one]) } };
  const { rows } = await sql<{ turnId: string; text: string }>`
    select turn_id, text from messages m
    where role = 'assistant' and at >= ${new Date(Math.min(...times))} and ${inScope(erasure, 'session_id')}
      and ${mayTell(anyWord, sql`text`)} and (select model_calls > 0 from turns where id = m.turn_id)`.execute(
    erasure.db,
  );
  const tests = await echoesIn(erasure, { turnIds: rows.map(({ turnId }) => turnId), secret, cuts });
  return rows
    .filter(({ turnId, text }) => sentencesOf(text).some((sentence) => tests.get(turnId)?.(sentence)))
    .map(({ turnId }) => turnId);
}
