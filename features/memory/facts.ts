import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import { DEFAULT_LANGUAGE } from '#language/files';
import { refuse } from '#protocol/index';
import { sha256 } from '#runtime/sha256';
import { dropUnlinkedEntities, type Entity, entitiesOf, linkEntities } from './entities.ts';
import type { FactKind, FactOrigin } from './protocol.ts';
import { say } from './replies.ts';
import { namesSecret } from './secrets/signs.ts';
import { confidenceOf } from './secrets/values.ts';
import { markStale } from './settle/stale.ts';
import { attributeOf, isOfSomeoneElse, kindOf } from './statements.ts';
import type { Fact } from './tables.ts';
import { areSpelledAlike, keyWords, plain } from './words.ts';

export type { Fact };

/** A refusal is in `language`, or else in English. */
export type Session = { db: Db; sessionId: string; language?: string };
type FactScope = Session & { now: Date };

export interface NewFact {
  text: string;
  origin: FactOrigin;
  /** By default, its wording and its meaning decide. */
  kind?: FactKind;
  /** It belongs to every session. By default it goes where the fact that it replaces was, or to this one. */
  everywhere?: boolean;
  /** The message that it came from. */
  sourceId?: string;
  /** The facts that the user has said it corrects. Any others are found afterwards, by a model. */
  replaces?: Fact[];
  /** An earlier fact that it is said to correct, by a model that may be wrong. */
  newerThan?: string;
}

/** Every prompt holds them all. */
export const MAX_PREFERENCES = 30;
const MAX_PREFERENCE_CHARACTERS = 200;
/** Stands for the session of a fact that belongs to all, in the search index. */
export const EVERY_SESSION = '00000000-0000-0000-0000-000000000000';

const factDigest = (text: string): string => sha256(plain(text));

/** "I'm Ann" is found by "my name". */
const searchable = (text: string): string => `${text} ${attributeOf(text) ?? ''}`;

export function current({ db, sessionId }: Session) {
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

export const sameFact = (scope: Session, text: string): Promise<Fact | undefined> =>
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

/** Why a session cannot take this preference in place of those `replaced`, if it cannot. */
export async function whyNoPreference(
  scope: Session,
  text: string,
  replaced: Fact[] = [],
): Promise<string | undefined> {
  const { language = DEFAULT_LANGUAGE } = scope;
  if (text.length > MAX_PREFERENCE_CHARACTERS) {
    return say(language, 'long_preference', { most: MAX_PREFERENCE_CHARACTERS });
  }
  const staying = (await standingPreferences(scope)).filter(({ id }) => !replaced.some((old) => old.id === id));
  if (staying.length < MAX_PREFERENCES) return undefined;
  return say(language, 'many_preferences', { most: MAX_PREFERENCES });
}

/** A change of case is a correction, unless it is only someone typing in small letters in passing. */
const respells = ({ text, origin }: NewFact, known: Fact): boolean =>
  !areSpelledAlike(text, known.text) && (origin !== 'drawn' || text !== text.toLowerCase() || namesSecret(text));

/** Said again after something that may have replaced it, a fact is the newer one. */
async function restate(scope: FactScope, fact: Fact): Promise<void> {
  const rival = await current(scope).where('newerThan', '=', fact.id).where('at', '<', scope.now).executeTakeFirst();
  if (!rival) return;
  await scope.db.updateTable('facts').set({ newerThan: null }).where('newerThan', '=', fact.id).execute();
  const renewed = { at: scope.now, unsettled: true, newerThan: rival.id };
  await scope.db.updateTable('facts').set(renewed).where('id', '=', fact.id).execute();
  await scope.db.deleteFrom('memoryNodes').where('id', '=', fact.id).execute();
  await index(scope.db, { ...fact, ...renewed });
}

/** What takes the place of a password is a secret too, and what takes that of a pinned fact is pinned. */
export function inheritedFrom(facts: Fact[]): { pinned: boolean; topic?: 'secret' } {
  if (facts.some(({ topic, text }) => topic === 'secret' && confidenceOf(text).isSure))
    return { topic: 'secret', pinned: false };
  return { pinned: facts.some(({ pinned }) => pinned) };
}

async function insertFact(scope: FactScope, draft: NewFact, replaced: Fact[]): Promise<Fact> {
  const { db, now } = scope;
  const { text, origin, sourceId, everywhere, newerThan } = draft;
  const kind = draft.kind ?? replaced[0]?.kind ?? kindOf(text);
  const refusal = kind === 'preference' && (await whyNoPreference(scope, text, replaced));
  if (refusal) refuse(refusal);
  const shared = replaced.find((old) => old.sessionId === null);
  const isShared = everywhere ?? shared !== undefined;
  const isSpoken = origin !== 'imported';
  const fact = await db
    .insertInto('facts')
    .values({
      ...{ id: randomUUID(), kind, origin, sourceId, newerThan, text, digest: factDigest(text), at: now },
      sessionId: isShared ? null : scope.sessionId,
      sharedFrom: isShared ? (shared?.sharedFrom ?? scope.sessionId) : null,
      ...inheritedFrom(replaced),
      mayBeWish: isSpoken && kind === 'fact' && !draft.kind && replaced.length === 0,
      unsettled: isSpoken,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await index(db, fact);
  await linkEntities(db, fact, await entitiesOf(db, fact));
  return fact;
}

/** Ends a fact as of its successor's time. It stays as that one's history, and is not recalled as holding. */
export async function endFact(db: Db, old: Fact, successor: Fact): Promise<void> {
  const ended = { endedAt: successor.at, replacedBy: successor.id };
  await db.updateTable('facts').set(ended).where('id', '=', old.id).execute();
  await db.deleteFrom('memoryNodes').where('id', '=', old.id).execute();
  await markStale(db, old, successor);
}

/** Adds the fact unless it already holds. Call it in a transaction. */
export async function saveFact(
  scope: FactScope,
  draft: NewFact,
): Promise<{ fact: Fact; added: boolean; replaced: Fact[] }> {
  const { db, now } = scope;
  const same = await sameFact(scope, draft.text);
  const known = same && !respells(draft, same) ? same : undefined;
  const replaced = [...(same && !known ? [same] : []), ...(draft.replaces ?? []).filter(({ id }) => id !== same?.id)];
  // Two spellings of one fact have one digest, so only one of them may be current.
  if (same && !known) await db.updateTable('facts').set({ endedAt: now }).where('id', '=', same.id).execute();

  let fact = known ?? (await insertFact(scope, draft, replaced));
  if (known) await restate(scope, known);
  if (draft.everywhere && fact.sessionId !== null) fact = await moveFact(db, fact, null);
  for (const old of replaced) await endFact(db, old, fact);
  return { fact, added: !known, replaced };
}

/** Makes a replaced fact hold again, beside the one that replaced it. */
export async function restoreFact(scope: Session, fact: Fact): Promise<Fact> {
  const { db } = scope;
  const refusal = fact.kind === 'preference' && (await whyNoPreference(scope, fact.text));
  if (refusal) refuse(refusal);
  await refuseTwin(db, fact, fact.sessionId);
  const restored = { endedAt: null, replacedBy: null, unsettled: false };
  await db.updateTable('facts').set(restored).where('id', '=', fact.id).execute();
  await index(db, fact);
  return { ...fact, ...restored };
}

async function refuseTwin(db: Db, fact: Fact, sessionId: string | null): Promise<void> {
  const twin = await db
    .selectFrom('facts')
    .select('id')
    .where('digest', '=', fact.digest)
    .where('endedAt', 'is', null)
    .where('id', '!=', fact.id)
    .where('sessionId', 'is not distinct from', sessionId)
    .executeTakeFirst();
  if (twin) refuse('That is already remembered there.');
}

/** Gives a current fact to one session, or with null to all. */
export async function moveFact(db: Db, fact: Fact, sessionId: string | null): Promise<Fact> {
  await refuseTwin(db, fact, sessionId);
  const place = { sessionId, sharedFrom: sessionId ? null : (fact.sessionId ?? fact.sharedFrom) };
  const moved = { ...fact, ...place };
  const { rows: entities } = await sql<Entity>`
    with unlinked as (delete from memory_links where from_id = ${fact.id} returning to_id)
    select kind, name from entities where id in (select to_id from unlinked)`.execute(db);
  await db.updateTable('facts').set(place).where('id', '=', fact.id).execute();
  await db.deleteFrom('memoryNodes').where('id', '=', fact.id).execute();
  await index(db, moved);
  await linkEntities(db, moved, entities);
  await dropUnlinkedEntities(db);
  return moved;
}
