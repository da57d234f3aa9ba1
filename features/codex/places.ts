import type { TurnScope } from '#agent/index';
import { deferred, untilAborted } from '#runtime/promises';

/** A conversation's turns share their workspaces, so they queue for Codex, in the order that they asked. */
export type Places = ReturnType<typeof createPlaces>;

export function createPlaces() {
  const places = new Map<string, { conversationId: string; left: ReturnType<typeof deferred<void>> }>();
  function leave(turnId: string): void {
    places.get(turnId)?.left.resolve();
    places.delete(turnId);
  }
  return {
    leave,
    /** Waits for the turns ahead. The place is kept over retries, until `leave` or the turn's signal. */
    async take({
      turnId,
      conversationId,
      signal,
      onProgress,
    }: Pick<TurnScope, 'turnId' | 'conversationId' | 'signal' | 'onProgress'>) {
      signal.throwIfAborted();
      if (places.has(turnId)) return;
      const ahead = [...places.values()].filter((place) => place.conversationId === conversationId);
      places.set(turnId, { conversationId, left: deferred() });
      signal.addEventListener('abort', () => leave(turnId));
      if (ahead.length > 0) onProgress('Waiting for the work before it');
      await untilAborted(Promise.all(ahead.map(({ left }) => left.promise)), signal);
    },
  };
}
