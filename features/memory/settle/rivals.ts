import type { Needs } from '#agent/index';
import type { Db } from '#db/database';
import { dot } from '#models/embedding/vector';
import { current, EVERY_SESSION, type Fact, type Session } from '../facts.ts';
import { lookUp } from '../search.ts';
import { areRivals } from './subjects.ts';

/** A model is asked about at most this many earlier facts for each new one. */
const MAX_RIVALS = 3;
/** These are all weighed, since "we've moved to York" may have nothing in common with "I live in Leeds" that a search sees. */
const LATEST_FACTS = 100;
const FOUND_FACTS = 6;

/** A shared fact is among the facts of the session that it came from. */
export const scopeOf = (db: Db, { sessionId, sharedFrom }: Fact): Session => ({
  db,
  sessionId: sessionId ?? sharedFrom ?? EVERY_SESSION,
});

/** What was said before it, and is of its kind. Two facts from one message hold together. */
function earlier(db: Db, fact: Fact) {
  const before = current(scopeOf(db, fact)).where('kind', '=', fact.kind).where('at', '<', fact.at);
  return fact.sourceId ? before.where('sourceId', 'is distinct from', fact.sourceId) : before;
}

/** The earlier facts that a search for this one finds, best first. */
export async function nearestEarlier(host: Host, fact: Fact): Promise<Fact[]> {
  const { sessionId } = scopeOf(host.db, fact);
  const found = await lookUp(host, { text: fact.text, sessionId, factsOnly: true, limit: FOUND_FACTS });
  const ids = found.map(({ id }) => id);
  const facts = ids.length > 0 ? await earlier(host.db, fact).where('id', 'in', ids).execute() : [];
  return facts.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

type Host = Needs<'db' | 'embedder'>;
type Rival = { old: Fact; nearness: number };

/** The nearest in meaning first. */
async function weighed({ embedder }: Host, fact: Fact, olds: Fact[], signal?: AbortSignal): Promise<Rival[]> {
  if (olds.length === 0) return [];
  const texts = [fact, ...olds].map(({ text }) => text);
  const [own, ...vectors] = await embedder.embed(texts, { background: true, signal });
  return olds
    .map((old, index) => ({ old, nearness: dot(own as Float32Array, vectors[index] as Float32Array) }))
    .sort((a, b) => b.nearness - a.nearness);
}

/** The earlier fact that is plainly about the same thing, if there is one. */
export async function plainRivalOf(host: Host, fact: Fact, signal?: AbortSignal): Promise<Fact | undefined> {
  const rivals = await weighed(host, fact, await nearestEarlier(host, fact), signal);
  return rivals.find(({ old, nearness }) => areRivals(old.text, fact.text, nearness))?.old;
}

/** The earlier facts that it is likeliest to have made untrue. Nearness only proposes them. */
export async function rivalsOf(host: Host, fact: Fact, signal: AbortSignal): Promise<Rival[]> {
  const latest = await earlier(host.db, fact).orderBy('at', 'desc').limit(LATEST_FACTS).execute();
  const found = latest.length < LATEST_FACTS ? [] : await nearestEarlier(host, fact);
  const all = [...new Map([...found, ...latest].map((one) => [one.id, one])).values()];
  const isMarked = ({ old }: Rival): number => Number(old.id === fact.newerThan);
  return (await weighed(host, fact, all, signal)).sort((a, b) => isMarked(b) - isMarked(a)).slice(0, MAX_RIVALS);
}
