import { sql } from 'kysely';
import { estimateTokens } from '#models/tokens';
import { caveat } from '../caveats.ts';
import { current, type Fact, type Session, standingPreferences } from '../facts.ts';
import { TOPICS } from '../protocol.ts';
import { mayBeSecret, withoutSecrets } from '../secrets/values.ts';
import { contestsAmong } from '../settle/contests.ts';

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

/** The facts that every prompt holds: pinned ones, then by topic, and the latest first within one. */
export async function profileOf(scope: Session): Promise<Fact[]> {
  const facts = await current(scope)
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

/** What every prompt of a session is told. Of two that may disagree, each is marked. */
export async function standingLines(scope: Session): Promise<{ preferences: string[]; profile: string[] }> {
  const [preferences, facts, contests] = await Promise.all([
    standingPreferences(scope),
    profileOf(scope),
    contestsAmong(scope),
  ]);
  const shown = new Set([...preferences, ...facts].map(({ id }) => id));
  function lineOf({ id, text, topic }: Fact): string {
    // A preference is there whatever its topic.
    const line = (mayBeSecret({ text, topic }) ? withoutSecrets(text) : text).replace(/\s*\n\s*/g, ' ');
    if (contests.some(({ older }) => older.id === id && older.kind === 'fact')) return `(${caveat('older')}) ${line}`;
    const isNewer = contests.some(({ newer, older }) => newer.id === id && shown.has(older.id));
    return isNewer ? `(${caveat('newer')}) ${line}` : line;
  }
  return { preferences: preferences.map(lineOf), profile: facts.map(lineOf) };
}
