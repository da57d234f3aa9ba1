import { sql } from 'kysely';
import { openConversation } from '#agent/conversations/conversations';
import type { UndoContext, UndoHooks } from '#agent/index';
import { readChanges } from '#agent/undo/record';
import { type Reversed, reverse } from '#agent/undo/reverse';
import type { Change, Obstacle } from './changes.ts';

/** Why a change stays. */
export type Refusal = Obstacle | 'conflict' | 'as-it-was' | 'needs-approval';

export interface TakenBack {
  reversed: Reversed[];
  /** Where the user was before the change took them elsewhere. */
  place?: { sessionId: string; conversationId: string };
}

/** Undoes one change, wholly or not at all. */
export async function takeBack(change: Change, hooks: UndoHooks[], context: UndoContext): Promise<TakenBack | Refusal> {
  const { id, obstacle, inverse, movedTo, conversationId } = change;
  if (obstacle || inverse) return obstacle ?? 'needs-approval';
  if (movedTo && movedTo !== context.conversationId) return 'as-it-was';
  const rows = await readChanges(context.db, id);
  if (!rows) return 'expired';
  const reversed = await reverse(rows, hooks, context);
  if (!reversed) return 'conflict';
  if (reversed.length === 0 && !movedTo) return 'as-it-was';
  await sql`insert into undo_marks values (${id})`.execute(context.db);
  // A conversation or a session that the change made stays, because this very turn is in it.
  return { reversed, place: movedTo ? await openConversation(context.db, { conversationId }) : undefined };
}
