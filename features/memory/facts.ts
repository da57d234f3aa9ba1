import { randomUUID } from 'node:crypto';
import { type Selectable, sql } from 'kysely';
import type { Db } from '#db/database';
import type { Tables } from '#db/tables';
import { refuse } from '#protocol/index';
import { sha256 } from '#runtime/sha256';
import { dropUnlinkedEntities, type Entity, entitiesIn, linkEntities } from './entities.ts';
import type { FactKind, FactOrigin } from './protocol.ts';
import { attributeOf, isOfSomeoneElse, kindOf } from './statements.ts';
import { supersededBy } from './supersedes.ts';
import './tables.ts';
import { keyWords, plain } from './words.ts';

export type Fact = Selectable<Tables['facts']>;

type Session = { db: Db; sessionId: string };
type FactScope = Session & { now: Date };

export interface NewFact {
  text: string;
  origin: FactOrigin;
  /** By default, its wording decides. */
  kind?: FactKind;
  /** It belongs to every session. By default it goes where the fact that it replaces was, or to this one. */
  everywhere?: boolean;
  /** The message that it came from. */
  sourceId?: string;
  /** Beside the facts that give another value of the same attribute. */
  replaces?: Fact[];
  /** Beside those that its wording shows. */
  about?: Entity[];
}

/** Every prompt holds them all. */
export const MAX_PREFERENCES = 30;
const MAX_PREFERENCE_CHARACTERS = 200;
/** Stands for the session of a fact that belongs to all, in the search index. */
export const EVERY_SESSION = '00000000-0000-0000-0000-000000000000';

const factDigest = (text: string): string => sha256(plain(text));

/** "I'm Ann" is found by "my name". */
const searchable = (text: string): string => `${text} ${attributeOf(text) ?? ''}`;

function current({ db, sessionId }: Session) {
  return db
    .selectFrom('facts')
    .selectAll()
    .where((where) => where('sessionId', '=', sessionId).or('sessionId', 'is', null))
    .where('endedAt', 'is', null);
}

/** The facts and preferences that hold in a session, the latest first. */
export function currentFacts(scope: Session, limit?: number): Promise<Fact[]> {
  return current(scope)
    .orderBy('at', 'desc')
    .limit(limit ?? null)
    .execute();
}

/** Oldest first, so that a new one leaves the start of the prompt as it was. */
export function standingPreferences(scope: Session): Promise<Fact[]> {
  return current(scope).where('kind', '=', sql.lit('preference')).orderBy('at').orderBy('id').execute();
}

const sameFact = (scope: Session, text: string): Promise<Fact | undefined> =>
  current(scope).where('digest', '=', factDigest(text)).executeTakeFirst();

/** The current fact that the text is, or else those that have all of its key words. */
export async function factsNamed(scope: Session, text: string): Promise<Fact[]> {
  const same = await sameFact(scope, text);
  if (same) return [same];
  const wanted = keyWords(text);
  if (wanted.length === 0) return [];
  return (await currentFacts(scope)).filter((fact) => {
    const words = keyWords(searchable(fact.text));
    return wanted.every((word) => words.includes(word)) && !isOfSomeoneElse(fact.text, text);
  });
}

export async function index(db: Db, { id, sessionId, sourceId, at, text }: Fact): Promise<void> {
  await sql`
    select memory_add(${id}, memory_scope(${sessionId ?? EVERY_SESSION}, 'fact'),
      (select turn_id from messages where id = ${sourceId}), ${at}, ${searchable(text)})`.execute(db);
}

async function checkRoomForPreference(scope: FactScope, text: string, replaced: Fact[]): Promise<void> {
  if (text.length > MAX_PREFERENCE_CHARACTERS) {
    refuse(`A standing preference holds at most ${MAX_PREFERENCE_CHARACTERS} characters.`);
  }
  const staying = (await standingPreferences(scope)).filter(({ id }) => !replaced.some((old) => old.id === id));
  if (staying.length >= MAX_PREFERENCES) {
    refuse(`I keep at most ${MAX_PREFERENCES} standing preferences. Have me forget one first.`);
  }
}

/**
 * Adds the fact unless it already holds. The facts that it replaces stay as its history, and are not recalled.
 * Call it in a transaction.
 */
export async function saveFact(
  scope: FactScope,
  draft: NewFact,
): Promise<{ fact: Fact; added: boolean; replaced: Fact[] }> {
  const { db, now } = scope;
  const { text, origin, sourceId, everywhere, replaces = [], about = [] } = draft;
  const isSuperseded = supersededBy(text);
  const rivals = isSuperseded ? (await currentFacts(scope)).filter((old) => isSuperseded(old.text)) : [];
  const digest = factDigest(text);
  const candidates = new Map([...replaces, ...rivals].map((old) => [old.id, old]));
  // A remark in one session does not overturn what the user set for all of them.
  const mayEnd = (old: Fact): boolean => old.digest !== digest && (old.sessionId !== null || origin !== 'drawn');
  const replaced = [...candidates.values()].filter(mayEnd);

  const known = await sameFact(scope, text);
  let fact = known;
  if (!fact) {
    const kind = draft.kind ?? (replaced.some((old) => old.kind === 'preference') ? 'preference' : kindOf(text));
    if (kind === 'preference') await checkRoomForPreference(scope, text, replaced);
    const sessionId = (everywhere ?? replaced.some((old) => old.sessionId === null)) ? null : scope.sessionId;
    fact = await db
      .insertInto('facts')
      .values({ id: randomUUID(), sessionId, kind, origin, sourceId, text, digest, at: now })
      .returningAll()
      .executeTakeFirstOrThrow();
    await index(db, fact);
    await linkEntities(db, fact, [...about, ...entitiesIn(text)]);
  } else if (everywhere && fact.sessionId !== null) {
    fact = await moveFact(db, fact, null);
  }

  const ids = replaced.map(({ id }) => id);
  if (ids.length > 0) {
    await db.updateTable('facts').set({ endedAt: now, replacedBy: fact.id }).where('id', 'in', ids).execute();
    await db.deleteFrom('memoryNodes').where('id', 'in', ids).execute();
  }
  return { fact, added: !known, replaced };
}

/** Gives a current fact to one session, or with null to all. */
export async function moveFact(db: Db, fact: Fact, sessionId: string | null): Promise<Fact> {
  const twin = await db
    .selectFrom('facts')
    .select('id')
    .where('digest', '=', fact.digest)
    .where('endedAt', 'is', null)
    .where('id', '!=', fact.id)
    .where('sessionId', 'is not distinct from', sessionId)
    .executeTakeFirst();
  if (twin) refuse('That is already remembered there.');

  const moved = { ...fact, sessionId };
  const { rows: entities } = await sql<Entity>`
    with unlinked as (delete from memory_links where from_id = ${fact.id} returning to_id)
    select kind, name from entities where id in (select to_id from unlinked)`.execute(db);
  await db.updateTable('facts').set({ sessionId }).where('id', '=', fact.id).execute();
  await db.deleteFrom('memoryNodes').where('id', '=', fact.id).execute();
  await index(db, moved);
  await linkEntities(db, moved, entities);
  await dropUnlinkedEntities(db);
  return moved;
}
