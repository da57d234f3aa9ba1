import type { Result } from '#protocol/index';
import { createStore, type Panel, watchQuery } from '#ui/index.ts';

/** Of the conversation on screen. */
export const undoable = createStore<Result<'undo.list'> | undefined>(undefined);

/** One query serves every receipt. Returns the way to stop. */
export function watchUndoable({ client, chat }: Panel): () => void {
  let watched: { conversationId: string; stop(): void } | undefined;
  function follow(): void {
    const { conversationId } = chat.thread.get();
    if (!conversationId || conversationId === watched?.conversationId) return;
    watched?.stop();
    const query = { method: 'undo.list', params: { conversationId }, topic: 'undo' } as const;
    watched = {
      conversationId,
      ...watchQuery(client, { ...query, onFetched: ({ data }) => data && undoable.set(data) }),
    };
  }
  follow();
  const unsubscribe = chat.thread.subscribe(follow);
  return () => {
    unsubscribe();
    watched?.stop();
    undoable.set(undefined);
  };
}
