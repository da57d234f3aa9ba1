import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Agent } from 'undici';
import { locate } from '#agent/conversations/conversations';
import type { Needs } from '#agent/index';
import { messageOf, refuse, SaysoError } from '#protocol/index';
import type { World } from './callbacks.ts';
import { FETCHED_BYTES, size } from './limits.ts';
import type { Panels } from './panels/panels.ts';
import { sessionCallbacks } from './sessions.ts';

const MAX_SUBMITTED_A_MINUTE = 10;
const MEMORY_TOKENS = 4000;

/** It follows no redirect, which could lead to a host that was not granted. It closes the `dispatcher`. */
async function fetchForStore(
  { url, ...request }: Parameters<World['fetch']>[0],
  { dispatcher, signal }: { dispatcher: Agent; signal: AbortSignal },
): Promise<{ status: number; headers: Record<string, string>; body: string }> {
  const { fetch } = await import('undici');
  try {
    const { status, headers, body } = await fetch(url, { ...request, dispatcher, redirect: 'manual', signal });
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of body ?? []) {
      bytes += chunk.length;
      if (bytes > FETCHED_BYTES) refuse(`The answer of ${new URL(url).host} is over ${size(FETCHED_BYTES)}.`);
      chunks.push(chunk);
    }
    return { status, headers: Object.fromEntries(headers), body: Buffer.concat(chunks).toString() };
  } catch (error) {
    const cause = Object(error).cause ?? error;
    if (cause instanceof SaysoError) throw cause;
    return refuse(`${new URL(url).host} could not be reached (${cause.code ?? messageOf(cause)}).`);
  } finally {
    await dispatcher.destroy();
  }
}

/** Implements the granted methods. `isSubmitted` marks a Store's own turns, so that Stores cannot trigger each other. */
export function createWorld(
  host: Needs<'db' | 'events' | 'turns' | 'running' | 'settings' | 'memory' | 'guardedAgent'>,
  panels: () => Panels,
): { world: World; isSubmitted(turnId: string): boolean } {
  const { db, turns, running } = host;
  const submitted = new LRUCache<string, { store: string; at: number }>({ max: 1000 });

  async function visibleTurns() {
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
