import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import { MONTHS } from '#language/dates/calendar';
import { capitalised } from '#language/sentence';
import { plain } from './words.ts';

export interface Entity {
  kind: 'person' | 'thing';
  name: string;
}

const MAX_ENTITIES = 8;

export const RELATIONS =
  'mother|mum|mom|father|dad|sister|brother|son|daughter|wife|husband|partner|girlfriend|boyfriend|friend|boss|manager|colleague|neighbou?r|aunt|uncle|cousin|niece|nephew|grand\\w+|dentist|doctor|teacher|landlord|plumber';
export const PETS = 'dog|puppy|cat|kitten|pet|horse|rabbit';
const RELATION = new RegExp(`\\b(?:${RELATIONS})\\b`, 'i');
const OWNED =
  /^(?:my|our|the) ((?:[\p{L}-]+ ){0,2}?[\p{L}-]+)(?:['’]s | (?:is|are|was|has|lives|works|likes|loves)\b| (?=\p{Lu}))/u;
const NAME = /(?:(?:Dr|Mrs?|Ms)\.? )?\p{Lu}\p{Ll}[\p{L}-]*(?: \p{Lu}\p{Ll}[\p{L}-]*)*/gu;
const NO_NAME = new RegExp(`^(?:\\w+day|${MONTHS.map(capitalised).join('|')}|My|Our|The|We)\\b`);
const OF_THE_USER = /^(?:name|address|birthday|age|favou?rite .*)$/i;
const BEFORE_PLACE = /\b(?:in|at|from|to|for|on|an?|the|use|speak) $/i;

/** The people and things that an English statement names. */
export function entitiesIn(text: string): Entity[] {
  const owned = OWNED.exec(text.replace(/^\p{Lu}/u, (first) => first.toLowerCase()))?.[1];
  const ofPeople = RELATION.test(text) || /^(?:I['’]m|I am|my name|call me)\b/i.test(text);
  const found: Entity[] = [];
  if (owned && !OF_THE_USER.test(owned)) found.push({ kind: RELATION.test(owned) ? 'person' : 'thing', name: owned });
  for (const { 0: name, index } of text.matchAll(NAME)) {
    // Any word has a capital at the start of a sentence.
    const isSubject = index === 0 && /^(?:['’]s| (?:is|has|lives|works|likes|loves)) /.test(text.slice(name.length));
    if (NO_NAME.test(name) || (index === 0 && !isSubject)) continue;
    const isPerson = isSubject || (ofPeople && !BEFORE_PLACE.test(text.slice(0, index)));
    found.push({ kind: isPerson ? 'person' : 'thing', name });
  }
  return found;
}

/** Those, and the one already known whose name opens it, since any word has a capital there. */
export async function entitiesOf(
  db: Db,
  { sessionId, text }: { sessionId: string | null; text: string },
): Promise<Entity[]> {
  const { rows } = await sql<Entity>`
    select kind, name from entities
    where (session_id = ${sessionId} or session_id is null) and key = ${plain(text).split(' ')[0]}`.execute(db);
  return [...entitiesIn(text), ...rows];
}

export async function linkEntities(
  db: Db,
  fact: { id: string; sessionId: string | null; at: Date },
  entities: Entity[],
): Promise<void> {
  for (const { kind, name } of entities.slice(0, MAX_ENTITIES)) {
    await sql`
      with entity as (
        insert into entities (id, session_id, kind, name, key, at)
        values (${randomUUID()}, ${fact.sessionId}, ${kind}, ${name}, ${plain(name)}, ${fact.at})
        on conflict (session_id, key) do update set key = excluded.key returning id)
      insert into memory_links select ${fact.id}, id, 'about' from entity on conflict do nothing`.execute(db);
  }
}

export async function dropUnlinkedEntities(db: Db): Promise<void> {
  await sql`delete from entities where not exists (select from memory_links where to_id = id)`.execute(db);
}

/** The people and things that a session knows of, the latest first. */
export async function entityNames({ db, sessionId }: { db: Db; sessionId: string }): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select name from entities where session_id is null or session_id = ${sessionId} order by at desc limit 500`.execute(
    db,
  );
  return rows.map(({ name }) => name);
}
