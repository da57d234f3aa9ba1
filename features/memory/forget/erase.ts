import { sql } from 'kysely';
import type { DataHooks, Sought } from '#agent/index';
import type { Db } from '#db/database';
import { FORGOTTEN } from '#protocol/index';
import { dropUnlinkedEntities } from '../entities.ts';
import type { Fact } from '../facts.ts';
import { digestsOf, leaveTombstones } from '../tombstones.ts';
import { keyWords, MIN_TELLING_WORDS, sentencesOf } from '../words.ts';
import { type Erasure, inScope, mayTell, soughtIn } from './erasure.ts';
import { type Further, findFurther, thingsLike } from './further.ts';
import { echoesIn, turnsThatEchoed } from './in-view.ts';
import { eraseMarked, idsOf, type Mark, markedCuts } from './marks.ts';
import { type Cut, messagesTelling, readMessages, repliesIn, store, turnsOf, turnsThatSaw } from './messages.ts';
import { eraseReceipts, eraseTitles, eraseTraces } from './records.ts';
import { redact, secretOf } from './secret.ts';

export interface Unwanted {
  /** Null for what belongs to every session. */
  sessionId: string | null;
  factIds?: string[];
  /** These go whole, with the facts that came from them. */
  messageIds?: string[];
  /** Its title goes too. */
  conversationId?: string;
  /** Things that were said, but perhaps never saved. */
  statements?: string[];
  /** What the user was asked about and agreed to. */
  marks?: Mark[];
  /** The running turn that asks for it. None of its text is kept. */
  turnId?: string;
}

export interface Erased {
  facts: Fact[];
  cuts: Cut[];
  /** How many marked things of other features went. */
  others: number;
  /** All that was looked for. */
  statements: string[];
  /** The turns that said, repeated or saw it. */
  turnIds: string[];
  /** The tools whose receipts held it. */
  tools: string[];
  /** The receipts, and the other features' records, that held it. */
  records: Mark[];
  /** What still holds it, and is left for the user to decide about. */
  further: Further[];
  sought: Sought;
}

/** The facts with all that they replaced. */
async function withHistory(db: Db, ids: string[], sourceIds: string[] = []): Promise<Fact[]> {
  const { rows } = await sql<Fact>`
    with recursive versions as (
      select * from facts where id = any (${ids}::uuid[]) or source_id = any (${sourceIds}::uuid[])
      union select facts.* from facts join versions on facts.replaced_by = versions.id)
    select * from versions`.execute(db);
  return rows;
}

/** Removes the facts, and those that say the same and no more. Returns them all. */
async function eraseFacts(erasure: Erasure, named: Fact[]): Promise<Fact[]> {
  const { db, secret } = erasure;
  const { rows } = await sql<Fact>`
    select * from facts where ${inScope(erasure, 'session_id')} and ${mayTell(erasure, sql`text`)}`.execute(db);
  const sameIds = [...named, ...rows.filter(({ text }) => secret.isSame(text))].map(({ id }) => id);
  const facts = await withHistory(db, sameIds);
  const ids = facts.map(({ id }) => id);
  await sql`delete from memory_nodes where id = any (${ids}::uuid[])`.execute(db);
  await sql`delete from facts where id = any (${ids}::uuid[])`.execute(db);
  await dropUnlinkedEntities(db);
  return facts;
}

/** The messages that it came from, and the replies to them, which may put it in any words. */
async function sourcesOf(erasure: Erasure, facts: Fact[], wholeIds: string[]): Promise<Cut[]> {
  const sources = await readMessages(erasure, [...wholeIds, ...facts.flatMap(({ sourceId }) => sourceId ?? [])]);
  const replies = await repliesIn(erasure, turnsOf(sources));
  const cuts = sources.map((message) => {
    const left = wholeIds.includes(message.id) ? FORGOTTEN : redact(message.text, erasure.secret.hints);
    return { ...message, left: left === message.text ? FORGOTTEN : left };
  });
  return [...cuts, ...replies.map((reply) => ({ ...reply, left: FORGOTTEN }))];
}

interface Trail {
  facts: Fact[];
  statements: string[];
  /** The texts of the things that are not being forgotten. */
  staying: string[];
  cuts: Map<string, Cut>;
  /** The turns whose receipts held it. */
  turnIds: string[];
}

/**
 * Follows the cuts to the turns that saw them, to the replies that repeat them, and on. Returns all those turns, each with
 * the test of which of its sentences repeat it.
 */
async function follow(erasure: Erasure, trail: Trail): ReturnType<typeof echoesIn> {
  const { facts, statements, staying, cuts } = trail;
  const saw: Awaited<ReturnType<typeof echoesIn>> = new Map();
  // A preference shapes replies without being repeated in them: "it is 20 degrees Celsius" does not give it away.
  const repeated = facts.filter(({ kind }) => kind === 'fact').map(({ text }) => text);
  const secret = facts.length > 0 ? secretOf(repeated, staying) : erasure.secret;
  let fresh = [...cuts.values()];
  let seen = {
    ids: facts.map(({ id }) => id),
    texts: [...facts.map(({ text }) => text), ...statements.filter((text) => /\S\s+\S/.test(text))],
    turnIds: [...trail.turnIds, ...(await turnsThatEchoed(erasure, { facts, secret, cuts }))],
  };
  do {
    const found = await turnsThatSaw(erasure, {
      ids: [...seen.ids, ...fresh.map(({ id }) => id)],
      turnIds: [...seen.turnIds, ...turnsOf(fresh)],
      texts: seen.texts,
    });
    const newly = await echoesIn(erasure, { turnIds: found.filter((id) => !saw.has(id)), secret, cuts });
    for (const [id, mustGo] of newly) saw.set(id, mustGo);
    fresh = (await repliesIn(erasure, [...newly.keys()])).flatMap((reply) => {
      const before = cuts.get(reply.id)?.left ?? reply.text;
      const left = redact(before, (sentence) => newly.get(reply.turnId ?? '')?.(sentence) ?? false);
      return left === before ? [] : { ...reply, left };
    });
    for (const cut of fresh) cuts.set(cut.id, cut);
    seen = { ids: [], texts: [], turnIds: [] };
  } while (fresh.length > 0);
  return saw;
}

/** Of two cuts of one message, only what both leave stays. */
function merged(cuts: Cut[]): Map<string, Cut> {
  const byId = new Map<string, Cut>();
  for (const cut of cuts) {
    const other = byId.get(cut.id)?.left ?? cut.text;
    byId.set(cut.id, { ...cut, left: redact(cut.left, (sentence) => !other.includes(sentence.trim())) });
  }
  return byId;
}

/** The turns of whose requests nothing is left. */
const wholeTurns = (cuts: Cut[]): string[] =>
  cuts.flatMap(({ role, left, turnId }) => (role === 'user' && left === FORGOTTEN && turnId) || []);

/** Erases the text and its traces, and leaves tombstones. The ledger stays. Call it in a transaction. */
export async function erase(db: Db, unwanted: Unwanted, hooks: DataHooks[]): Promise<Erased> {
  const { sessionId, turnId, factIds = [], messageIds = [], marks = [] } = unwanted;
  const named = await withHistory(db, [...factIds, ...idsOf(marks, 'fact')], messageIds);
  const statements = [...(unwanted.statements ?? []), ...named.map(({ text }) => text)];
  const sought: Erasure = { db, sessionId, secret: secretOf(statements) };
  const facts = await eraseFacts(sought, named);
  const others = await eraseMarked(db, marks, hooks);
  const staying = (await thingsLike(sought, hooks))
    .filter(({ origin }) => origin !== 'learned')
    .map(({ text }) => text);
  const erasure = { ...sought, secret: secretOf(statements, staying) };

  const cuts = merged([
    ...(await messagesTelling(erasure)),
    ...(await markedCuts(erasure, marks)),
    ...(await sourcesOf(erasure, facts, [...messageIds, ...(turnId ? [turnId] : [])])),
  ]);
  const stated = await eraseReceipts(erasure, { whole: new Set(idsOf(marks, 'receipt')) });
  const saw = await follow(erasure, { facts, statements, staying, cuts, turnIds: stated.map((one) => one.turnId) });
  const [all, turnIds] = [[...cuts.values()], [...saw.keys()]];
  await store(erasure, all);
  await eraseTitles(erasure, all);
  await sql`update conversations set title = null where id = ${unwanted.conversationId ?? null}`.execute(db);
  const echoed = await eraseReceipts(erasure, { inView: saw, whole: new Set(wholeTurns(all)) });
  await eraseTraces(erasure, turnIds);
  const receipts = [...stated, ...echoed];
  const records = receipts.map(({ id }): Mark => ({ kind: 'receipt', id }));
  for (const { kind, erase: eraseRecords } of hooks.flatMap((one) => one.records ?? [])) {
    for (const id of await eraseRecords(soughtIn(erasure), idsOf(marks, kind))) records.push({ kind, id });
  }
  for (const { forget } of hooks)
    await forget?.({ ...soughtIn(erasure), turnIds, statements, messageIds: [...cuts.keys()] });

  const said = all.flatMap(({ role, text, left }) =>
    role === 'user' ? sentencesOf(text).filter((one) => !left.includes(one.trim())) : [],
  );
  const telling = said.filter((sentence) => keyWords(sentence).length >= MIN_TELLING_WORDS);
  await leaveTombstones(db, sessionId, digestsOf([...statements, ...facts.map(({ text }) => text), ...telling]));
  await sql`insert into memory_erasures default values`.execute(db);

  const tools = [...new Set(receipts.map(({ tool }) => tool))];
  const further = await findFurther(erasure, hooks);
  return { facts, cuts: all, others, statements, turnIds, tools, records, further, sought: soughtIn(erasure) };
}
