import { sql } from 'kysely';
import type { DataHooks } from '#agent/index';
import type { Db } from '#db/database';
import { listed } from '#language/sentence';
import type { Result } from '#protocol/index';
import { type Erased, erase, type Unwanted } from './erase.ts';
import { recordForgetting } from './forgettings.ts';
import type { Further } from './further.ts';
import { makeOffer } from './offers.ts';

const MAX_NAMED = 6;
const QUOTED_CHARACTERS = 80;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function quoted(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return `"${line.length > QUOTED_CHARACTERS ? `${line.slice(0, QUOTED_CHARACTERS).toWellFormed()}…` : line}"`;
}

/** What a thing is called. A record has no name, and goes with what it records. */
function nameOf({ kind, text, name, origin }: Further): string | undefined {
  if (origin === 'record') return undefined;
  return name ? name(quoted(text)) : `the ${kind} ${quoted(text)}`;
}

/** Names what else holds the thing. What belongs to a session other than `sessionId` is only counted. */
function askAbout(further: Further[], sessionId: string | null): string {
  const isShown = (one: Further): boolean => !one.sessionId || sessionId === null || one.sessionId === sessionId;
  const things = further.filter((one) => one.kind !== 'message' && nameOf(one));
  const names = things
    .filter(isShown)
    .flatMap((one) => nameOf(one) ?? [])
    .slice(0, MAX_NAMED);
  if (things.length > names.length) names.push(counted(things.length - names.length, 'other thing'));
  const messages = further.filter(({ kind }) => kind === 'message');
  const example = messages.find(isShown);
  if (messages.length > 0) {
    const such = example ? `, ${messages.length > 1 ? 'such as ' : ''}${quoted(example.text)}` : '';
    names.push(counted(messages.length, 'earlier message') + such);
  }
  if (names.length === 0) names.push(`the record of ${counted(further.length, 'earlier action')}`);
  const them = Math.max(things.length + messages.length, 1) > 1 ? 'those' : 'that';
  return `It also appears in ${listed(names)}. Shall I erase ${them} too?`;
}

const sayOutOfReach = (places: string[]): string => `I can't reach ${listed(places, 'or')}.`;

export interface Forgotten extends Result<'memory.forget'> {
  /** Forgets it again, in what turns that were still running have written since. It holds the text. */
  again: Unwanted;
}

interface ForgetOptions {
  hooks: DataHooks[];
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
export async function forget(db: Db, unwanted: Unwanted, { hooks, outOfReach }: ForgetOptions): Promise<Forgotten> {
  const { sessionId, turnId } = unwanted;
  const erased = await erase(db, unwanted, hooks);
  const { facts, cuts, others, statements, further } = erased;
  await recordForgetting(db, unwanted, erased);
  const messages = cuts.filter((cut) => cut.turnId !== turnId && cut.left !== cut.text).length;

  const sentences = unwanted.marks
    ? ["I've erased that too."]
    : facts.length + messages === 0 && further.length > 0
      ? ['I had not saved that as a fact.']
      : ["I've forgotten that.", sayOutOfReach(await outOfReach(erased))];
  const offer = further.length > 0 ? await makeOffer(db, unwanted, further) : undefined;
  const outcome = sentences.join(' ');
  const say = offer ? `${outcome} ${askAbout(further, await sessionOfTurn(db, turnId))}` : outcome;
  if (turnId) {
    await sql`
      insert into memory_erased_turns values (${turnId}, ${say}) on conflict (turn_id) do update set reply = ${say}`.execute(
      db,
    );
  }
  const names = further.flatMap((one) => nameOf(one) ?? []);
  const again = { sessionId, statements };
  return { facts: facts.length, messages, others, further: names, offer, outcome, say, again };
}
