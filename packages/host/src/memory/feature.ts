import { createMemory, type Memory } from '#memory/memory';
import type { memoryLocalMethods, memoryMethods } from '#protocol/memory';
import { untilAborted } from '#runtime/promises';
import type { Remembering } from '#turn/remembering';
import type { Feature, FeatureHost, TurnScope } from '../feature.ts';

export interface MemoryFeature extends Feature<keyof typeof memoryMethods | keyof typeof memoryLocalMethods> {
  forTurn(scope: TurnScope): Remembering;
  search: Memory['search'];
  /** Resolves once all that was said so far is indexed. */
  learn(): Promise<void>;
}

export async function createMemoryFeature({ db, embedder, running }: FeatureHost): Promise<MemoryFeature> {
  const memory = createMemory({ db, embedder });
  const closing = new AbortController();
  let learning: Promise<void> = Promise.resolve();
  function learn(): Promise<void> {
    learning = memory.learn({ signal: closing.signal }).catch((error: unknown) => {
      if (!closing.signal.aborted) console.error(error);
    });
    return learning;
  }
  return {
    handlers: () => ({}),
    search: memory.search,
    learn,
    tools: () => memory.tools,
    commands: [memory.commands],
    forTurn: ({ turnId, sessionId, signal }) => ({
      recall(query) {
        // Requests in flight, this one included, are stored already, but are not yet history.
        const excludeMessageIds = [...query.excludeMessageIds, turnId, ...running.keys()];
        return untilAborted(memory.search({ ...query, excludeMessageIds, sessionId }), signal);
      },
    }),
    start: learn,
    afterTurn: learn,
    async close() {
      closing.abort();
      await learning;
    },
  };
}
