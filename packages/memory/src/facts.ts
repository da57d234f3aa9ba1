import { createHash, randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import type { Scope } from '#tools/tool';
import './tables.ts';

export interface Fact {
  id: string;
  text: string;
}

export type FactScope = Pick<Scope, 'sessionId' | 'turnId' | 'now'> & { db: Db };

const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/\bi'm\b/g, 'i am')
    .replace(/\s+/g, ' ');

/** The same for two wordings that differ only in case and spacing. */
export const factDigest = (text: string): string => createHash('sha256').update(plain(text)).digest('hex');

const SINGLE_VALUED =
  /^((?:my|our|the) (?:[\p{L}'-]+ ){0,3}?(?:name|address|birthday|password|code|pin|number|size|favou?rite [\p{L} ]+?)) is /u;

/** What a fact gives the one value of, such as "my name". Most facts have no such thing: a sister is many things. */
export const attributeOf = (text: string): string | undefined =>
  SINGLE_VALUED.exec(plain(text))?.[1]?.replace('favourite', 'favorite');

function current({ db, sessionId }: Pick<FactScope, 'db' | 'sessionId'>) {
  return db
    .selectFrom('facts')
    .select(['id', 'text'])
    .$narrowType<{ text: string }>()
    .where('sessionId', '=', sessionId)
    .where('endedAt', 'is', null)
    .orderBy('at', 'desc');
}

export function latestFacts(scope: FactScope, limit: number): Promise<Fact[]> {
  return current(scope).limit(limit).execute();
}

export function sameFact(scope: FactScope, text: string): Promise<Fact | undefined> {
  return current(scope).where('digest', '=', factDigest(text)).executeTakeFirst();
}

/** The ids of the session's nodes of one kind that have every word of the text. A text of stop words matches none. */
export function nodesWithWords(sessionId: string, kind: 'fact' | 'message', text: string) {
  return sql<string>`(
    select id from memory_nodes where words @@ (
      select memory_term(memory_scope(${sessionId}, ${kind})) && string_agg(memory_term(word)::text, ' & ')::tsquery
      from unnest(tsvector_to_array(memory_words(${text}))) word))`;
}

/** The current fact that the text is, or else those that have all of its words. */
export async function factsNamed(scope: FactScope, text: string): Promise<Fact[]> {
  const same = await sameFact(scope, text);
  return same
    ? [same]
    : current(scope)
        .where('id', 'in', nodesWithWords(scope.sessionId, 'fact', text))
        .execute();
}

/** Adds the fact unless it is already current. The facts that it replaces stay as its history, and are not recalled. */
export async function saveFact(scope: FactScope, text: string, replaced: Fact[]): Promise<{ added: boolean }> {
  const { db, sessionId, turnId, now } = scope;
  const added = await db
    .insertInto('facts')
    .values({ id: randomUUID(), sessionId, turnId, text, digest: factDigest(text), at: now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (added) {
    await sql`select memory_add(${added.id}, memory_scope(${sessionId}, 'fact'), ${turnId}, ${now}, ${text})`.execute(
      db,
    );
  }
  const ids = replaced.map((fact) => fact.id);
  if (ids.length > 0) {
    const replacedBy = (added ?? (await sameFact(scope, text)))?.id;
    await db.updateTable('facts').set({ endedAt: now, replacedBy }).where('id', 'in', ids).execute();
    await db.deleteFrom('memoryNodes').where('id', 'in', ids).execute();
  }
  return { added: added !== undefined };
}
