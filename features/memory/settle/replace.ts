import { randomUUID } from 'node:crypto';
import { tellConversation } from '#agent/conversations/tell';
import type { Needs } from '#agent/index';
import { recordChange } from '#agent/undo/record';
import type { Db } from '#db/database';
import { endFact, type Fact, inheritedFrom, moveFact, saveFact } from '../facts.ts';
import { sayReplaced } from '../replies.ts';
import { scopeOf } from './rivals.ts';

export interface Replacement {
  old: Fact;
  /** Its parts that are still true, each of which becomes a fact. */
  surviving: string[];
}

export const stillCurrent = (tx: Db, id: string): Promise<Fact | undefined> =>
  tx.selectFrom('facts').selectAll().where('id', '=', id).where('endedAt', 'is', null).forUpdate().executeTakeFirst();

/** Where the fact was said, or else its session's latest conversation. */
async function conversationOf(tx: Db, fact: Fact): Promise<string | undefined> {
  const source = await tx
    .selectFrom('messages')
    .select('conversationId')
    .where('id', '=', fact.sourceId)
    .executeTakeFirst();
  if (source) return source.conversationId;
  const latest = tx.selectFrom('conversations').select('id').where('sessionId', '=', scopeOf(tx, fact).sessionId);
  return (
    await latest
      .where('private', '=', false)
      .where('deviceId', 'is', null)
      .orderBy('activeAt', 'desc')
      .executeTakeFirst()
  )?.id;
}

async function apply(tx: Db, fact: Fact, replacements: Replacement[]): Promise<void> {
  for (const { old, surviving } of replacements) {
    await endFact(tx, old, fact);
    for (const text of surviving) {
      const part = { text, origin: old.origin, kind: old.kind, sourceId: old.sourceId ?? undefined };
      const { fact: kept, added } = await saveFact(
        { ...scopeOf(tx, old), now: old.at },
        { ...part, everywhere: old.sessionId === null },
      );
      const inherited = { unsettled: false, pinned: old.pinned && old.topic !== 'secret' };
      if (added) await tx.updateTable('facts').set(inherited).where('id', '=', kept.id).execute();
    }
  }
  const olds = replacements.map(({ old }) => old);
  await tx
    .updateTable('facts')
    .set(inheritedFrom([...olds, fact]))
    .where('id', '=', fact.id)
    .execute();
  if (fact.sessionId !== null && olds.some(({ sessionId }) => sessionId === null)) await moveFact(tx, fact, null);
}

/** Ends a fact's wait, and the facts that it replaces. The user is told of those, in a turn that can be undone. */
export async function replace(
  { db, events, hostId }: Needs<'db' | 'events' | 'hostId'>,
  outcome: { id: string; newerThan: string | null; replacements: Replacement[]; language: string },
): Promise<void> {
  const told = await db.transaction().execute(async (tx) => {
    // While the model was thinking, either may have been changed or forgotten, or settled by another host.
    const fact = await stillCurrent(tx, outcome.id);
    if (!fact?.unsettled) return undefined;
    await tx
      .updateTable('facts')
      .set({ unsettled: false, newerThan: outcome.newerThan })
      .where('id', '=', fact.id)
      .execute();
    const replacements: Replacement[] = [];
    for (const { old, surviving } of outcome.replacements) {
      const held = await stillCurrent(tx, old.id);
      if (held && held.at < fact.at) replacements.push({ old: held, surviving });
    }
    if (replacements.length === 0) return undefined;

    const conversationId = await conversationOf(tx, fact);
    if (!conversationId) return apply(tx, fact, replacements).then(() => undefined);
    const turn = {
      id: randomUUID(),
      conversationId,
      text: sayReplaced(
        outcome.language,
        fact,
        replacements.map(({ old }) => old),
      ),
    };
    await tellConversation(tx, { ...turn, hostId, task: 'memory' });
    // It names what no longer holds, so it is not recalled.
    await tx
      .deleteFrom('memoryNodes')
      .where(
        'id',
        'in',
        tx
          .selectFrom('messages')
          .select('id')
          .where('conversationId', '=', conversationId)
          .where('turnId', '=', turn.id),
      )
      .execute();
    await tx.insertInto('memoryNotices').values({ turnId: turn.id, factId: fact.id }).execute();
    await recordChange(tx, { turnId: turn.id, say: turn.text }, () => apply(tx, fact, replacements));
    return turn;
  });
  if (!told) return;
  events.emit({ type: 'announcement', kind: 'memory', ...told });
  events.changed('conversations');
}
