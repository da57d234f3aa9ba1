import { type RawBuilder, sql } from 'kysely';
import type { Needs } from '#agent/index';
import type { Db } from '#db/database';
import { languages } from '#language/files';
import { textSearchName } from '#language/formats';
import { dot } from '#models/embedding/vector';
import { type Change, type Sources, UNDO_TOOL } from './changes.ts';

export type Finders = Sources & Needs<'embedder'>;

const MATCHED_CHARACTERS = 1000;
/** How many of the newest changes are compared by meaning. */
const MAX_COMPARED = 40;
/** The least cosine similarity of a change that is offered, and how far behind the best one it may be. */
const NEAR = 0.35;
const MARGIN = 0.05;

/** Never the request's words, which may be about something else that it asked for. */
function wordsOf({ tool, arguments: input, say }: Change): string {
  const parts = [tool.replaceAll('_', ' '), Object.values(Object(input)).join(' '), say];
  return parts.map((part) => part.slice(0, MATCHED_CHARACTERS)).join(' ');
}

/** Postgres knows each language's stems and function words. A condition calls the language `config`. */
const inSomeLanguage = (condition: RawBuilder<unknown>): RawBuilder<boolean> => sql`exists (
  select from (select oid::regconfig as config from pg_ts_config
    where cfgname = any (${languages().map(textSearchName)}::name[])) configs where ${condition})`;

async function withWords(db: Db, changes: Change[], what: string): Promise<Change[]> {
  const { rows } = await sql<{ place: number }>`
    select place from unnest(${changes.map(wordsOf)}::text[]) with ordinality c (words, place)
    where ${inSomeLanguage(sql`to_tsvector(config, words) @@ plainto_tsquery(config, ${what})`)}
    order by place`.execute(db);
  return rows.flatMap(({ place }) => changes[place - 1] ?? []);
}

async function withMeaning({ embedder }: Needs<'embedder'>, changes: Change[], what: string): Promise<Change[]> {
  const compared = changes.filter(({ say }) => say).slice(0, MAX_COMPARED);
  if (compared.length === 0) return [];
  const [wanted, ...vectors] = await embedder.embed([
    what,
    ...compared.map(({ say }) => say.slice(0, MATCHED_CHARACTERS)),
  ]);
  const scores = vectors.map((vector) => dot(vector, wanted as Float32Array));
  const least = Math.max(NEAR, Math.max(...scores) - MARGIN);
  return compared.filter((_change, place) => (scores[place] as number) >= least);
}

/**
 * The changes that have every telling word of `what`, such as "clearing the shopping list", newest first. Failing that,
 * those that are near it in meaning, in any language, which is never sure.
 */
export async function named(
  sources: Needs<'db' | 'embedder'>,
  changes: Change[],
  what: string,
): Promise<{ found: Change[]; isSure: boolean }> {
  const candidates = changes.filter(({ tool }) => tool !== UNDO_TOOL);
  const literal = await withWords(sources.db, candidates, what);
  const isSure = literal.length > 0;
  const matching = isSure ? literal : await withMeaning(sources, candidates, what);
  const standing = matching.filter(({ obstacle }) => obstacle !== 'undone');
  return { found: standing.length > 0 ? standing : matching.slice(0, 1), isSure };
}

/** Whether `what` names each of the things that a change holds, or the change without any of them. */
export async function namesAll(
  db: Db,
  change: Change,
  { what, things }: { what: string; things: string[] },
): Promise<boolean> {
  const ofThings = sql`to_tsvector(config, ${things.join(' ')})`;
  const { rows } = await sql`select where ${inSomeLanguage(sql`
    ts_delete(to_tsvector(config, ${wordsOf(change)}), tsvector_to_array(${ofThings})) @@ plainto_tsquery(config, ${what})
    or not exists (select from unnest(${things}::text[]) thing
      where not to_tsvector(config, ${what}) @@ plainto_tsquery(config, thing))`)}`.execute(db);
  return rows.length > 0;
}
