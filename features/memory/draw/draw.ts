import { isRefusal } from '#agent/tools/tool';
import type { Db } from '#db/database';
import { saveFact } from '../facts.ts';
import type { Questions } from '../questions.ts';
import { withoutSecrets } from '../secrets/values.ts';
import { forgottenIn } from '../tombstones.ts';
import { readPlainly } from './plain-statements.ts';
import { readMessages } from './read-messages.ts';

const MESSAGES_PER_CALL = 8;
const BEFORE_CHARACTERS = 300;

interface Said {
  id: string;
  sessionId: string;
  text: string;
  at: Date;
}

/** Nothing is drawn from a message that has been erased meanwhile. */
function keep(db: Db, said: Said, statements: string[]): Promise<number> {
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
    for (const text of statements.filter((one) => !isForgotten(one))) {
      const saved = await saveFact(scope, { text, origin: 'drawn', sourceId: said.id }).catch((error: unknown) => {
        // Nobody asked for it, so one that is over a limit is left out.
        if (!isRefusal(error)) throw error;
      });
      if (saved?.added) added++;
    }
    return added;
  });
}

export async function leaveUnread(db: Db, messageId: string): Promise<void> {
  await db
    .insertInto('memoryUnread')
    .values({ messageId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Saves what a user's message plainly states, and says how many facts were new and whether it may hold more. */
export async function drawPlainly(db: Db, said: Said): Promise<{ added: number; mayHoldMore: boolean }> {
  const { statements, mayHoldMore } = readPlainly(said.text);
  return { added: statements.length > 0 ? await keep(db, said, statements) : 0, mayHoldMore };
}

/** What a message may refer to: the facts that came from the user's message before it, or else that message. */
async function saidBefore(db: Db, message: { conversationId: string; position: number }): Promise<string | undefined> {
  const last = await db
    .selectFrom('messages')
    .select(['id', 'text', 'outside'])
    .where('conversationId', '=', message.conversationId)
    .where('position', '<', message.position)
    .where('role', '=', 'user')
    .orderBy('position', 'desc')
    .executeTakeFirst();
  if (!last || last.outside) return undefined;
  const facts = await db.selectFrom('facts').select('text').where('sourceId', '=', last.id).execute();
  const before = facts.map(({ text }) => text).join('. ') || last.text;
  return before.length <= BEFORE_CHARACTERS ? withoutSecrets(before) : undefined;
}

/**
 * Has a model read one session's oldest unread messages. Returns how many facts were new, or undefined when nothing was
 * unread. Messages stay unread only if `signal` stopped the call, so a failing model is not asked twice.
 */
export async function drawUnread(
  db: Db,
  model: () => Promise<Questions>,
  signal: AbortSignal,
): Promise<number | undefined> {
  const oldest = await db
    .selectFrom('memoryUnread')
    .innerJoin('messages', 'id', 'messageId')
    .select(['id', 'sessionId', 'conversationId', 'position', 'text', 'at'])
    .orderBy('position')
    .limit(MESSAGES_PER_CALL)
    .execute();
  if (oldest.length === 0) return undefined;
  const questions = await model();
  const batch = oldest
    .filter(({ sessionId }) => sessionId === oldest[0]?.sessionId)
    .slice(0, questions.isSmall ? 1 : undefined);

  let added = 0;
  try {
    const messages = await Promise.all(batch.map(async (said) => ({ ...said, before: await saidBefore(db, said) })));
    for (const [index, statements] of (await readMessages(questions, messages)).entries()) {
      if (statements.length > 0) added += await keep(db, messages[index] as Said, statements);
    }
    return added;
  } finally {
    const ids = batch.map(({ id }) => id);
    if (!signal.aborted) await db.deleteFrom('memoryUnread').where('messageId', 'in', ids).execute();
  }
}
