import type { Result } from '#protocol/index';
import { type Asker, callFor, changesHere, changesInSession, markedIn, type Sources, UNDO_TOOL } from './changes.ts';
import { lastOf } from './choose.ts';

export async function listUndoable(sources: Sources, asker: Asker): Promise<Result<'undo.list'>> {
  const all = await changesInSession(sources, asker);
  const open = all.filter(
    ({ obstacle, movedTo }) => !obstacle && (movedTo ?? asker.conversationId) === asker.conversationId,
  );
  const last = lastOf(await changesHere(sources, asker)).find(({ inverse, obstacle }) => inverse && !obstacle);
  const undone = all.filter(({ obstacle }) => obstacle === 'undone').map(({ id }) => id);
  return {
    changes: open.map((change) => {
      const { id, turnId, say, at } = change;
      return { id, turnId, say, at: at.toISOString(), call: callFor(change) };
    }),
    last: last?.inverse ?? { tool: UNDO_TOOL, arguments: {} },
    undone: [...new Set([...undone, ...(await markedIn(asker.db, asker.conversationId))])],
  };
}
