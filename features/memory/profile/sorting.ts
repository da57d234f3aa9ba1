import type { Needs } from '#agent/index';
import { type Fact, whyNoPreference } from '../facts.ts';
import { plainRivalOf, scopeOf } from '../settle/rivals.ts';
import { createSorter } from './topics.ts';

const AT_ONCE = 16;

/** Makes a fact a preference, unless somebody said that it is a fact or there is no room for one. */
export async function takeAsWish({ db }: Needs<'db'>, fact: Fact): Promise<Fact> {
  if (!fact.mayBeWish || (await whyNoPreference(scopeOf(db, fact), fact.text))) return fact;
  const wish = { kind: 'preference', mayBeWish: false, pinned: false } as const;
  await db.updateTable('facts').set(wish).where('id', '=', fact.id).where('mayBeWish', '=', true).execute();
  return { ...fact, ...wish };
}

/**
 * Gives the latest facts that lack one a topic, and marks each new one as newer than an earlier fact about the same thing.
 * It says whether there were any.
 */
export function createSorting(host: Needs<'db' | 'embedder'>): (signal?: AbortSignal) => Promise<boolean> {
  const { db, embedder } = host;
  const sort = createSorter(embedder);
  return async (signal) => {
    const facts = await db
      .selectFrom('facts')
      .selectAll()
      .where('topic', 'is', null)
      .where('endedAt', 'is', null)
      .orderBy('at', 'desc')
      .limit(AT_ONCE)
      .execute();
    if (facts.length === 0) return false;
    const sorted = await sort(
      facts.map(({ text }) => text),
      signal,
    );
    for (const [index, { topic, isWish }] of sorted.entries()) {
      const given = facts[index] as Fact;
      const fact = isWish ? await takeAsWish(host, given) : given;
      const rival = fact.unsettled && !fact.newerThan ? await plainRivalOf(host, fact, signal) : undefined;
      const found = { topic, newerThan: rival?.id };
      await db.updateTable('facts').set(found).where('id', '=', fact.id).where('topic', 'is', null).execute();
    }
    return true;
  };
}
