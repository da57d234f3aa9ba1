import { randomUUID } from 'node:crypto';
import { tellConversation } from '#agent/conversations/tell';
import type { RowChange } from '#agent/index';
import { keepChanges } from '#agent/undo/record';
import type { Db } from '#db/database';

const TASK = 'panels';
const MAX_SAID_CHARACTERS = 300;
const MAX_NOTE_CHARACTERS = 1500;

/** What a click wrote. */
export interface Noted {
  changes?: RowChange[];
  isPartial: boolean;
}

interface Click {
  conversationId: string;
  hostId: string;
  title: string;
  /** The Store's own words for what changed. */
  said: string;
  noted?: Noted;
}

/**
 * Stores what a click changed as a turn with a reply and no request, where the model reads it as outside text.
 * Clicks in a row share a turn, so that they do not push the conversation out of the prompt. Returns the turn's id.
 * A private conversation gets no note.
 */
export function noteClick(db: Db, { conversationId, hostId, title, said, noted }: Click): Promise<string | undefined> {
  const opening = `In the ${title} panel:\n`;
  const line = `\n- ${said
    .slice(0, MAX_SAID_CHARACTERS)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .toWellFormed()}`;
  return db.transaction().execute(async (tx) => {
    const conversation = await tx
      .selectFrom('conversations')
      .select('head')
      .where('id', '=', conversationId)
      .where('private', '=', false)
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (!conversation) return undefined;
    async function withRecord(turnId: string): Promise<string> {
      if (noted)
        await keepChanges(tx, { turnId, say: line.slice('\n- '.length), isPartial: noted.isPartial }, noted.changes);
      return turnId;
    }

    const last = await tx
      .selectFrom('turns')
      .innerJoin('messages', 'messages.turnId', 'turns.id')
      .select(['turns.id as turnId', 'messages.id', 'text'])
      .where('turns.conversationId', '=', conversationId)
      .where('seq', '=', conversation.head)
      .where('task', '=', TASK)
      .where('role', '=', 'assistant')
      .executeTakeFirst();
    if (last?.text.startsWith(opening) && last.text.length + line.length <= MAX_NOTE_CHARACTERS) {
      await tx
        .updateTable('messages')
        .set({ text: last.text + line })
        .where('id', '=', last.id)
        .execute();
      return withRecord(last.turnId);
    }

    const id = randomUUID();
    await tellConversation(tx, { id, conversationId, hostId, task: TASK, text: opening + line, outside: true });
    return withRecord(id);
  });
}
