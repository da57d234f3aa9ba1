import { untilAborted } from '#runtime/promises';
import type { Catalog, Turn } from '#turn/turn';
import type { Parts } from '../parts.ts';
import type { EffectiveSettings } from '../settings/settings.ts';
import type { Deadline } from './deadline.ts';

interface TurnScope {
  turnId: string;
  sessionId: string;
  settings: EffectiveSettings;
  catalog: Catalog;
  deadline: Deadline;
  signal: AbortSignal;
}

/** What a turn reads from: the catalog, memory and models. A first download does not count against its deadline. */
export function resourcesOf(parts: Parts, scope: TurnScope): Pick<Turn, 'catalog' | 'recall' | 'model'> {
  const { events, memory, usage, running } = parts;
  const { turnId, sessionId, settings, catalog, deadline, signal } = scope;
  // A deliberate stage names no task, and is counted under the one that it works for.
  let working: string | undefined;
  return {
    catalog: { ...catalog, route: (text) => deadline.excluding(untilAborted(catalog.route(text), signal)) },
    recall(query) {
      // Requests in flight, this one included, are stored already, but are not yet history.
      const excludeMessageIds = [...query.excludeMessageIds, turnId, ...running.keys()];
      return untilAborted(memory.search({ ...query, excludeMessageIds, sessionId }), signal);
    },
    model(task) {
      working = task?.name ?? working;
      const chosen = { model: task?.model ?? settings.model, reasoning: task?.reasoning ?? settings.reasoning };
      return deadline.excluding(
        usage.resolve({ ...settings, ...chosen }, { task: working, signal, onProgress: events.progress }),
      );
    },
  };
}
