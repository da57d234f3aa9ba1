import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { locate } from '#agent/conversations/conversations';
import type { Needs } from '#agent/index';
import { refuse } from '#protocol/index';
import type { World } from './callbacks.ts';
import { fetchForStore } from './fetch.ts';
import type { Panels } from './panels/panels.ts';
import { sessionCallbacks } from './sessions.ts';

const MAX_SUBMITTED_A_MINUTE = 10;
const MEMORY_TOKENS = 4000;

/** What grants lead to. `isSubmitted` says whether a turn came from a Store, so that two cannot keep each other going. */
export function createWorld(
  host: Needs<'db' | 'events' | 'turns' | 'running' | 'settings' | 'memory' | 'guardedAgent'>,
  panels: () => Panels,
): { world: World; isSubmitted(turnId: string): boolean } {
  const { db, turns, running } = host;
  const submitted = new LRUCache<string, { store: string; at: number }>({ max: 1000 });

  async function visibleTurns(): Promise<{ turnId: string; conversationId: string; request: string }[]> {
    const visible = [];
    for (const [turnId, { conversationId, request }] of [...running]) {
      if (!(await locate(db, { conversationId })).isPrivate) visible.push({ turnId, conversationId, request });
    }
    return visible;
  }

  const world: World = {
    ...sessionCallbacks(host),
    fetch: async (request, { signal }) => fetchForStore(request, { dispatcher: await host.guardedAgent(), signal }),
    async 'memory.search'({ text, limit }, { conversationId }) {
      const { sessionId } = await locate(db, { conversationId });
      const found = await host.memory.search({ text, limit, sessionId, budgetTokens: MEMORY_TOKENS });
      return found.map(({ text, kind, at }) => ({ text, kind, at }));
    },
    'panel.open': (_input, { store }) => panels().open(store),
    'panel.close': (_input, { store }) => panels().close(store),
    async 'turns.submit'({ text }, { store, conversationId }) {
      const lately = [...submitted.values()].filter((one) => one.store === store && one.at > Date.now() - 60_000);
      if (lately.length >= MAX_SUBMITTED_A_MINUTE)
        refuse(`A Store submits at most ${MAX_SUBMITTED_A_MINUTE} requests a minute.`);
      const turnId = randomUUID();
      submitted.set(turnId, { store, at: Date.now() });
      await turns.submit({ text, turnId, conversationId }, host.settings(), { origin: 'store' });
      return { turnId };
    },
    'turns.running': visibleTurns,
    async 'turns.cancel'({ turnId }) {
      if ((await visibleTurns()).some((turn) => turn.turnId === turnId)) await turns.cancel(turnId);
    },
  };
  return { world, isSubmitted: (turnId) => submitted.has(turnId) };
}
