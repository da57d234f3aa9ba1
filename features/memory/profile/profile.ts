import { sql } from 'kysely';
import { estimateTokens } from '#models/tokens';
import { caveat } from '../caveats.ts';
import { current, type Fact, type Session } from '../facts.ts';
import { TOPICS } from '../protocol.ts';

export const PROFILE_TOKENS = 300;
/** The dash and the line break before a fact. */
const LINE_TOKENS = 2;
/** More than can ever fit. */
const CANDIDATES = 100;

export const tokensOf = ({ text }: Pick<Fact, 'text'>): number => estimateTokens(text) + LINE_TOKENS;

/** As many as fit, taken in the given order, and then put oldest first so that a new one leaves the start as it was. */
export function fitting<Item extends Pick<Fact, 'id' | 'text' | 'at'>>(facts: Item[]): Item[] {
  let left = PROFILE_TOKENS;
  const taken = facts.filter((fact) => {
    const fits = tokensOf(fact) <= left;
    if (fits) left -= tokensOf(fact);
    return fits;
  });
  return taken.sort((a, b) => a.at.getTime() - b.at.getTime() || a.id.localeCompare(b.id));
}

type Listed = Fact & { hasNewer: boolean };

/** The facts that every prompt holds: pinned ones, then by topic, and the latest first within one. */
export async function profileOf(scope: Session): Promise<Listed[]> {
  const facts = await current(scope)
    .select(
      sql<boolean>`exists (select from facts newer where newer.newer_than = facts.id and newer.ended_at is null
        and coalesce(newer.session_id, ${scope.sessionId}) = ${scope.sessionId})`.as('hasNewer'),
    )
    .where('kind', '=', 'fact')
    .where('topic', '!=', 'secret')
    .orderBy('pinned', 'desc')
    .orderBy(sql`array_position(${[...TOPICS]}::text[], topic)`)
    .orderBy('at', 'desc')
    .orderBy('id')
    .limit(CANDIDATES)
    .execute();
  return fitting(facts);
}

export async function profileLines(scope: Session): Promise<string[]> {
  const facts = await profileOf(scope);
  return facts.map(({ text, hasNewer, newerThan }) => {
    const line = text.replace(/\s*\n\s*/g, ' ');
    if (hasNewer) return `(${caveat('older')}) ${line}`;
    return facts.some(({ id }) => id === newerThan) ? `(${caveat('newer')}) ${line}` : line;
  });
}
