import { z } from 'zod';
import type { Db } from '#db/database';
import { SaysoError } from '#protocol/index';
import { currentFacts, type NewFact, saveFact } from '../facts.ts';
import { MAX_FACT_CHARACTERS } from '../limits.ts';
import { firstPerson } from '../second-person.ts';
import { mayReplace } from '../supersedes.ts';
import { forgottenIn } from '../tombstones.ts';
import { plain, withoutFullStop } from '../words.ts';
import { readPlainly } from './plain-statements.ts';
import { isQuoted } from './quotation.ts';

const MESSAGES_PER_CALL = 8;
const KNOWN_FACTS = 30;

export const drawnSchema = z.object({
  facts: z.array(
    z.object({
      message: z.number(),
      quote: z.string(),
      fact: z.string(),
      standing: z.boolean(),
      replaces: z.number().nullable(),
      about: z.array(z.object({ name: z.string(), kind: z.enum(['person', 'thing']) })),
    }),
  ),
});

type Numbered = { id: number; text: string }[];
/** Asks a language model, which sees nothing but the user's own words. */
export type Reader = (input: { messages: Numbered; known: Numbered }) => Promise<z.infer<typeof drawnSchema>>;

interface Said {
  id: string;
  sessionId: string;
  text: string;
  at: Date;
}

/** Returns how many were new. Nothing is drawn from a message that has been erased meanwhile. */
function keep(db: Db, said: Said, drafts: Omit<NewFact, 'origin'>[]): Promise<number> {
  return db.transaction().execute(async (tx) => {
    const stored = await tx
      .selectFrom('messages')
      .select('text')
      .where('id', '=', said.id)
      .where('outside', '=', false)
      .forShare()
      .executeTakeFirst();
    if (stored?.text !== said.text) return 0;
    const scope = { db: tx, sessionId: said.sessionId, now: said.at };
    const isForgotten = await forgottenIn(tx, said.sessionId);
    let added = 0;
    for (const draft of drafts.filter(({ text }) => !isForgotten(text))) {
      const saved = await saveFact(scope, { ...draft, origin: 'drawn', sourceId: said.id }).catch((error: unknown) => {
        // Nobody asked for it, so one that is over a limit is left out.
        if (!(error instanceof SaysoError && error.code === 'refused')) throw error;
      });
      if (saved?.added) added++;
    }
    return added;
  });
}

/** Saves what a user's message plainly states. With `queue`, one that may hold more is left for `drawUnread`. */
export async function drawPlainly(
  db: Db,
  said: Said,
  { queue }: { queue: boolean },
): Promise<{ added: number; queued: boolean }> {
  const { statements, mayHoldMore } = readPlainly(said.text);
  const drafts = statements.map((text) => ({ text }));
  const added = drafts.length > 0 ? await keep(db, said, drafts) : 0;
  const queued = queue && mayHoldMore;
  if (queued) {
    await db
      .insertInto('memoryUnread')
      .values({ messageId: said.id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return { added, queued };
}

/**
 * Has a model read one session's oldest unread messages, in one call. Returns how many facts were new, or undefined
 * when nothing was unread. Messages stay unread only if `signal` stopped the call, so a failing model is not asked twice.
 */
export async function drawUnread(db: Db, read: Reader, signal: AbortSignal): Promise<number | undefined> {
  const oldest = await db
    .selectFrom('memoryUnread')
    .innerJoin('messages', 'id', 'messageId')
    .select(['id', 'sessionId', 'text', 'at'])
    .orderBy('position')
    .limit(MESSAGES_PER_CALL)
    .execute();
  const sessionId = oldest[0]?.sessionId;
  if (!sessionId) return undefined;
  const messages = oldest.filter((said) => said.sessionId === sessionId);
  const known = await currentFacts({ db, sessionId }, KNOWN_FACTS);
  const numbered = (rows: { text: string }[]): Numbered => rows.map(({ text }, index) => ({ id: index + 1, text }));

  let added = 0;
  try {
    const { facts } = await read({ messages: numbered(messages), known: numbered(known) });
    for (const [index, said] of messages.entries()) {
      const drafts = facts.flatMap(({ message, quote, fact, standing, replaces, about }): Omit<NewFact, 'origin'>[] => {
        // A preference goes into every prompt, so it is kept word for word.
        const text = withoutFullStop(standing ? quote : firstPerson(fact));
        // What the user said later stands.
        const old = known
          .filter(({ at }, position) => position + 1 === replaces && at < said.at)
          .filter((one) => one.kind === 'preference' || mayReplace({ fact: text, old: one.text, said: said.text }));
        const claim = { fact: text, quote, message: said.text, corrects: old[0]?.text };
        if (message !== index + 1 || text.length > MAX_FACT_CHARACTERS || !isQuoted(claim)) return [];
        const named = about.filter(({ name }) => name.trim() && plain(text).includes(plain(name)));
        return [{ text, kind: standing ? 'preference' : 'fact', replaces: old, about: named }];
      });
      if (drafts.length > 0) added += await keep(db, said, drafts);
    }
    return added;
  } finally {
    const ids = messages.map(({ id }) => id);
    if (!signal.aborted) await db.deleteFrom('memoryUnread').where('messageId', 'in', ids).execute();
  }
}
