import type { Needs } from '#agent/index';
import { lookUp } from './search.ts';

/** A fact's score for a request that only touches on its subject, and for one that plainly asks for it or changes it. */
const SCORES = { touching: 0.7, plain: 1.1 };
const MOST_LOG_ODDS = 3;
const FOUND = 5;

/** "Which day is my class?" is about the calendar, unless the user once had that remembered. */
export async function leaningOf(
  host: Needs<'db' | 'embedder'>,
  request: { text: string; sessionId: string },
): Promise<{ memory: number }> {
  const found = await lookUp(host, { ...request, limit: FOUND });
  const ids = found.map(({ id }) => id);
  // The message that gave a fact may be nearer to the request than the fact that has replaced it.
  const sources =
    ids.length > 0 ? await host.db.selectFrom('facts').select('sourceId').where('sourceId', 'in', ids).execute() : [];
  const score =
    found.find(({ id, kind }) => kind === 'fact' || sources.some(({ sourceId }) => sourceId === id))?.score ?? 0;
  const share = (score - SCORES.touching) / (SCORES.plain - SCORES.touching);
  return { memory: MOST_LOG_ODDS * Math.min(1, Math.max(0, share)) };
}
