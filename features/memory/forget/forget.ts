import { sql } from 'kysely';
import type { DataHooks } from '#agent/data-hooks';
import type { Db } from '#db/database';
import type { Result } from '#protocol/index';
import { type Erased, erase, type Unwanted } from './erase.ts';
import { recordForgetting } from './forgettings.ts';
import { makeOffer } from './offers.ts';
import { askAbout, nameOf, sayOutOfReach } from './reply.ts';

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
