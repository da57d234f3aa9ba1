import { sql } from 'kysely';
import type { DataHooks } from '#agent/index';
import type { Db } from '#db/database';
import { formatList } from '#language/formats';
import type { Result } from '#protocol/index';
import { say } from '../replies.ts';
import { type Erased, erase, type Unwanted } from './erase.ts';
import { recordForgetting } from './forgettings.ts';
import type { Further } from './further.ts';
import { makeOffer } from './offers.ts';

const MAX_NAMED = 6;
const QUOTED_CHARACTERS = 80;

function quoted(language: string, text: string): string {
  const line = text.replace(/\s+/g, ' ');
  const cut = line.length > QUOTED_CHARACTERS ? `${line.slice(0, QUOTED_CHARACTERS).toWellFormed()}…` : line;
  return say(language, 'quoted', { text: cut });
}

/** What a thing is called. A record has no name, and goes with what it records. */
function nameOf(language: string, { kind, text, name, origin }: Further): string | undefined {
  if (origin === 'record') return undefined;
  return name?.(quoted(language, text), language) ?? say(language, 'thing', { kind, quoted: quoted(language, text) });
}

/** Names what else holds the thing. What belongs to a session other than `sessionId` is only counted. */
function askAbout(language: string, further: Further[], sessionId: string | null): string {
  const isShown = (one: Further): boolean => !one.sessionId || sessionId === null || one.sessionId === sessionId;
  const things = further.filter((one) => one.kind !== 'message' && nameOf(language, one));
  const names = things
    .filter(isShown)
    .flatMap((one) => nameOf(language, one) ?? [])
    .slice(0, MAX_NAMED);
  if (things.length > names.length) names.push(say(language, 'other_things', { count: things.length - names.length }));
  const said = further.filter(({ kind }) => kind === 'message');
  const [count, example] = [said.length, said.find(isShown)];
  if (count > 0) {
    const messages = say(language, 'earlier_messages', { count });
    names.push(
      example ? say(language, 'with_example', { messages, count, quoted: quoted(language, example.text) }) : messages,
    );
  }
  if (names.length === 0) names.push(say(language, 'earlier_actions', { count: further.length }));
  return say(language, 'also_in', { things: formatList(language, names), count: Math.max(things.length + count, 1) });
}

export interface Forgotten extends Result<'memory.forget'> {
  /** Forgets it again, in what turns that were still running have written since. It holds the text. */
  again: Unwanted;
}

interface ForgetOptions {
  hooks: DataHooks[];
  language: string;
  /** The places that may still hold it, each as words that follow "I can't reach". */
  outOfReach(erased: Erased): Promise<string[]>;
}

/** A session's reply names nothing of another's. The panel and the terminal see every session. */
async function sessionOfTurn(db: Db, turnId?: string): Promise<string | null> {
  const { rows } = await sql<{ sessionId: string }>`
    select session_id from messages where id = ${turnId ?? null}`.execute(db);
  return rows[0]?.sessionId ?? null;
}

/** Erases something at the user's request, and asks about whatever else holds it. Call it in a transaction. */
export async function forget(
  db: Db,
  unwanted: Unwanted,
  { hooks, language, outOfReach }: ForgetOptions,
): Promise<Forgotten> {
  const { sessionId, turnId } = unwanted;
  const erased = await erase(db, unwanted, hooks);
  const { facts, cuts, others, statements, further } = erased;
  await recordForgetting(db, unwanted, erased);
  const messages = cuts.filter((cut) => cut.turnId !== turnId && cut.left !== cut.text).length;

  const places: string[] = [];
  for (const { stillIn } of unwanted.marks ? [] : hooks)
    places.push(...((await stillIn?.(erased.sought, language)) ?? []));
  const done = unwanted.marks
    ? say(language, 'erased_too')
    : facts.length + messages === 0 && (further.length > 0 || (turnId && unwanted.statements))
      ? say(language, further.length + places.length > 0 ? 'never_saved' : 'no_such_memory')
      : say(language, 'forgotten', { places: formatList(language, await outOfReach(erased), 'or') });
  const named = places.slice(0, MAX_NAMED);
  if (places.length > MAX_NAMED) named.push(say(language, 'other_things', { count: places.length - MAX_NAMED }));
  const outcome =
    places.length > 0 ? `${done} ${say(language, 'still_in', { places: formatList(language, named) })}` : done;
  const offer = further.length > 0 ? await makeOffer(db, unwanted, further) : undefined;
  const reply = offer ? `${outcome} ${askAbout(language, further, await sessionOfTurn(db, turnId))}` : outcome;
  if (turnId) {
    await sql`
      insert into memory_erased_turns values (${turnId}, ${reply}) on conflict (turn_id) do update set reply = ${reply}`.execute(
      db,
    );
  }
  const names = further.flatMap((one) => nameOf(language, one) ?? []);
  const again = { sessionId, statements };
  return { facts: facts.length, messages, others, further: names, offer, outcome, say: reply, again };
}
