import { sql } from 'kysely';
import type { Db } from '#db/database';
import { FORGOTTEN } from '#protocol/memory-words';
import { dropUnlinkedEntities } from '../entities.ts';
import type { Fact } from '../facts.ts';
import { leaveTombstones } from '../tombstones.ts';
import { keyWords, MIN_TELLING_WORDS, sentencesOf } from '../words.ts';
import { type Erasure, inScope, mayTell } from './erasure.ts';
import { type Cut, messagesTelling, readMessages, repliesIn, store, turnsThatSaw } from './messages.ts';
import { eraseEveryday, eraseLessons, eraseReceipts, eraseTitles, eraseWorkings, mentions } from './records.ts';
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
  /** The running turn that asks for it. None of its text is kept. */
  turnId?: string;
}

/** Runs in the erasing transaction, to erase what another package derived from the same words. */
export type ForgetHook = (erased: {
  db: Db;
  sessionId: string | null;
  /** The turns that said, repeated or saw it. */
  turnIds: string[];
  mentions(text: string): boolean;
}) => Promise<void>;

export interface Forgotten {
  facts: number;
  messages: number;
  /** Reminders and list items. */
  others: number;
  /** What to tell the user. It repeats nothing. */
  say: string;
  /** Forgets it again, in what turns that were still running have written since. It holds the text. */
  again: Unwanted;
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

/** Removes the facts, and those that say the same in other words. Returns them all. */
async function eraseFacts(erasure: Erasure, named: Fact[]): Promise<Fact[]> {
  const { db, secret } = erasure;
  const { rows } = await sql<Fact>`
    select * from facts where ${inScope(erasure, 'session_id')} and ${mayTell(erasure, sql`text`)}`.execute(db);
  const all = [...named, ...rows.filter(({ text }) => secret.tells(text))];
  const facts = await withHistory(
    db,
    all.map(({ id }) => id),
  );
  const ids = facts.map(({ id }) => id);
  await sql`delete from memory_nodes where id = any (${ids}::uuid[])`.execute(db);
  await sql`delete from facts where id = any (${ids}::uuid[])`.execute(db);
  await dropUnlinkedEntities(db);
  return facts;
}

/** The messages that it came from, and the replies to them, which may put it in any words. */
async function sourcesOf(erasure: Erasure, facts: Fact[], wholeIds: string[]): Promise<Cut[]> {
  const sources = await readMessages(erasure, [...wholeIds, ...facts.flatMap(({ sourceId }) => sourceId ?? [])]);
  const replies = await repliesIn(
    erasure,
    sources.flatMap(({ turnId }) => turnId ?? []),
  );
  const cuts = sources.map((message) => {
    const left = wholeIds.includes(message.id) ? FORGOTTEN : redact(message.text, erasure.secret.hints);
    return { ...message, left: left === message.text ? FORGOTTEN : left };
  });
  return [...cuts, ...replies.map((reply) => ({ ...reply, left: FORGOTTEN }))];
}

/** Follows the cuts to the turns that saw them, to the replies that repeat them, and on. Returns all those turns. */
async function follow(
  erasure: Erasure,
  { facts, statements, cuts }: { facts: Fact[]; statements: string[]; cuts: Map<string, Cut> },
): Promise<Set<string>> {
  const saw = new Set<string>();
  // A preference shapes replies without being repeated in them: "it is 20 degrees Celsius" does not give it away.
  const repeated = secretOf(facts.filter(({ kind }) => kind === 'fact').map(({ text }) => text));
  const { hints } = facts.length > 0 ? repeated : erasure.secret;
  let fresh = [...cuts.values()];
  let seen = {
    ids: facts.map(({ id }) => id),
    texts: [...facts.map(({ text }) => text), ...statements.filter((text) => /\S\s+\S/.test(text))],
  };
  let turnIds = await eraseReceipts(erasure, saw);
  do {
    const found = await turnsThatSaw(erasure, {
      ids: [...seen.ids, ...fresh.map(({ id }) => id)],
      turnIds: [...turnIds, ...fresh.flatMap(({ turnId }) => turnId ?? [])],
      texts: seen.texts,
    });
    const newly = found.filter((id) => !saw.has(id));
    for (const id of newly) saw.add(id);
    fresh = (await repliesIn(erasure, newly)).flatMap((reply) => {
      const before = cuts.get(reply.id)?.left ?? reply.text;
      const left = redact(before, hints);
      return left === before ? [] : { ...reply, left };
    });
    for (const cut of fresh) cuts.set(cut.id, cut);
    [seen, turnIds] = [{ ids: [], texts: [] }, []];
  } while (fresh.length > 0);
  return saw;
}

/** The turns of whose requests nothing is left. */
const wholeTurns = (cuts: Cut[]): Set<string> =>
  new Set(cuts.flatMap(({ role, left, turnId }) => (role === 'user' && left === FORGOTTEN && turnId) || []));

function sentenceFor(others: number): string {
  const removed = others === 1 ? 'a reminder or list item' : `${others} reminders or list items`;
  return others === 0 ? "I've forgotten that." : `I've forgotten that, and removed ${removed} that held it.`;
}

/** Erases the text and all that derives from it, and leaves tombstones. The ledger stays. Call it in a transaction. */
export async function forget(db: Db, unwanted: Unwanted, hooks: ForgetHook[] = []): Promise<Forgotten> {
  const { sessionId, turnId, factIds = [], messageIds = [] } = unwanted;
  const named = await withHistory(db, factIds, messageIds);
  const statements = [...(unwanted.statements ?? []), ...named.map(({ text }) => text)];
  const erasure: Erasure = { db, sessionId, secret: secretOf(statements) };

  const facts = await eraseFacts(erasure, named);
  const asking = turnId ? [turnId] : [];
  const found = [...(await messagesTelling(erasure)), ...(await sourcesOf(erasure, facts, [...messageIds, ...asking]))];
  const cuts = new Map(found.map((cut) => [cut.id, cut]));
  const saw = await follow(erasure, { facts, statements, cuts });
  const all = [...cuts.values()];
  await store(erasure, all);
  await eraseTitles(erasure, all);
  await sql`update conversations set title = null where id = ${unwanted.conversationId ?? null}`.execute(db);
  await eraseReceipts(erasure, saw, wholeTurns(all));
  await eraseWorkings(erasure, [...saw]);
  await eraseLessons(erasure, all);
  const others = await eraseEveryday(erasure);

  const said = all.flatMap(({ role, text, left }) =>
    role === 'user' ? sentencesOf(text).filter((one) => !left.includes(one.trim())) : [],
  );
  const telling = said.filter((sentence) => keyWords(sentence).length >= MIN_TELLING_WORDS);
  await leaveTombstones(db, sessionId, [...statements, ...facts.map(({ text }) => text), ...telling]);
  await sql`insert into memory_erasures default values`.execute(db);

  const erased = { db, sessionId, turnIds: [...saw], mentions: (text: string) => mentions(erasure, text) };
  for (const hook of hooks) await hook(erased);

  const say = sentenceFor(others);
  if (turnId) {
    await sql`
      insert into memory_erased_turns values (${turnId}, ${say}) on conflict (turn_id) do update set reply = ${say}`.execute(
      db,
    );
  }
  const messages = all.filter((cut) => cut.turnId !== turnId && cut.left !== cut.text).length;
  return { facts: facts.length, messages, others, say, again: { sessionId, statements } };
}
