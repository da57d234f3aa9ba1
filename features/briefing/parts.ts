import { sql } from 'kysely';
import type { DayAsker, DayPart, DayReport, Feature } from '#agent/index';
import type { Db } from '#db/database';
import { common, fold } from '#language/matcher/index';
import type { Access } from '#protocol/index';
import { untilAborted } from '#runtime/promises';

/** A part that is told to stop gets this long to answer with what it has. */
const GRACE_MS = 100;

export type Part = DayPart & { access?: Access };

export const partsOf = (features: readonly Feature[]): Part[] =>
  features.flatMap(({ day, access }) => (day ? { ...day, access } : [])).sort((a, b) => a.rank - b.rank);

export const nameOf = (part: Part, language: string): string => part.called(language).split('|')[0] ?? part.name;

/** The part that some words name, with any article. */
export function partCalled(parts: Part[], words: string, language: string): Part | undefined {
  const keyOf = (name: string): string =>
    fold(name)
      .split(/[^\p{L}]+/u)
      .filter((word) => word.length > 1 && !common.holds('function_word', word, language))
      .join('');
  const key = keyOf(words);
  return parts.find((part) => key && [part.name, ...part.called(language).split('|')].map(keyOf).includes(key));
}

/** The report, or undefined if the part is not set up. It rejects if the part fails, or has not answered in time. */
export async function readPart(
  part: Part,
  asker: Omit<DayAsker, 'signal'>,
  patienceMs: number,
): Promise<DayReport | undefined> {
  const [soft, hard] = [new AbortController(), new AbortController()];
  const timers = [
    setTimeout(() => soft.abort(), patienceMs),
    setTimeout(() => hard.abort(new Error('It took too long.')), patienceMs + GRACE_MS),
  ];
  try {
    return await untilAborted(part.read({ ...asker, signal: soft.signal }), hard.signal);
  } finally {
    for (const timer of timers) clearTimeout(timer);
  }
}

export async function leftOut(db: Db): Promise<string[]> {
  return (await sql<{ part: string }>`select part from briefing_left_out`.execute(db)).rows.map(({ part }) => part);
}

export async function choose(db: Db, name: string, isIncluded: boolean): Promise<void> {
  const change = isIncluded
    ? sql`delete from briefing_left_out where part = ${name}`
    : sql`insert into briefing_left_out values (${name}) on conflict do nothing`;
  await change.execute(db);
}
