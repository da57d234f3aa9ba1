import { sql } from 'kysely';
import type { Db } from '#db/database';
import { languages } from '#language/files';
import { textSearchName } from '#language/formats';
import { type Change, UNDO_TOOL } from './changes.ts';

export const STEPS = ['earlier', 'redo'] as const;
export type Step = (typeof STEPS)[number];

const MATCHED_CHARACTERS = 1000;

/** An undo that took something away, and not one that brought back what another had. */
export const isUndoing = ({ tool, data }: Change): boolean => tool === UNDO_TOOL && !Object(data).redo;

const FITS: Record<Step, (change: Change) => boolean> = {
  earlier: ({ tool, obstacle }) => tool !== UNDO_TOOL && obstacle !== 'undone',
  redo: (change) => isUndoing(change) && change.obstacle !== 'undone',
};

/** The newest request's changes. A step passes over the requests that do not fit it. */
export function lastOf(changes: Change[], step?: Step): Change[] {
  const fitting = step ? changes.filter(FITS[step]) : changes;
  return fitting.filter(({ group }) => group === fitting[0]?.group);
}

/** A request names a change only if it made no other. */
function wordsOf(change: Change, all: Change[]): string {
  const isOnly = all.every(({ id, group }) => id === change.id || group !== change.group);
  const parts = [change.tool.replaceAll('_', ' '), Object.values(Object(change.arguments)).join(' '), change.say];
  return [...parts, isOnly ? change.request : ''].map((part) => part.slice(0, MATCHED_CHARACTERS)).join(' ');
}

/**
 * The newest change that has every telling word of `what`, such as "clearing the shopping list", with those of the same
 * request that do too. Postgres knows each language's stems and function words.
 */
export async function named(db: Db, changes: Change[], what: string): Promise<Change[]> {
  const candidates = changes.filter(({ tool }) => tool !== UNDO_TOOL);
  const { rows } = await sql<{ place: number }>`
    select place from unnest(${candidates.map((change) => wordsOf(change, candidates))}::text[]) with ordinality c (words, place)
    where exists (
      select from pg_ts_config where cfgname = any (${languages().map(textSearchName)}::name[])
        and to_tsvector(oid::regconfig, words) @@ plainto_tsquery(oid::regconfig, ${what}))
    order by place`.execute(db);
  const matching = rows.flatMap(({ place }) => candidates[place - 1] ?? []);
  const standing = matching.filter(({ obstacle }) => obstacle !== 'undone');
  return lastOf(standing.length > 0 ? standing : matching);
}
