import type { Db } from '#db/database';
import { usageError } from '#protocol/index';
import { readPlainly } from './draw/plain-statements.ts';
import type { Fact } from './facts.ts';
import type { Unwanted } from './forget/erase.ts';
import type { StoredNode } from './graph.ts';
import { keyWords, MIN_TELLING_WORDS, sentencesOf } from './words.ts';

/** How many of a message's sentences are also looked for elsewhere when it is forgotten. */
const SOUGHT_SENTENCES = 20;

/** The current fact or preference that a node is. */
export async function factAt(db: Db, { id, kind }: StoredNode): Promise<Fact> {
  const fact = await db.selectFrom('facts').selectAll().where('id', '=', id).forUpdate().executeTakeFirst();
  if (!fact) throw usageError(`That is a ${kind}. Only a fact or a preference can be changed.`);
  if (fact.endedAt) throw usageError(`That has been replaced by ${fact.replacedBy}. Change that one.`);
  return fact;
}

/** What forgetting a node takes: a person's or thing's facts, or a conversation's messages. */
export async function unwantedAt(db: Db, { id, kind, sessionId, text }: StoredNode): Promise<Unwanted> {
  switch (kind) {
    case 'fact':
    case 'preference':
      return { sessionId, factIds: [id] };
    case 'person':
    case 'thing': {
      const links = await db.selectFrom('memoryLinks').select('fromId').where('toId', '=', id).execute();
      return { sessionId, factIds: links.map(({ fromId }) => fromId) };
    }
    case 'message': {
      const sought = sentencesOf(text).filter((one) => !/[?？]/.test(one) && keyWords(one).length >= MIN_TELLING_WORDS);
      const statements = [...readPlainly(text).statements, ...sought.slice(0, SOUGHT_SENTENCES)];
      return { sessionId, messageIds: [id], statements };
    }
    case 'conversation': {
      const messages = await db.selectFrom('messages').select('id').where('conversationId', '=', id).execute();
      return { sessionId, messageIds: messages.map((message) => message.id), conversationId: id };
    }
    default:
      throw usageError(`A ${kind} cannot be forgotten. Forget the message that it belongs to.`);
  }
}
