import { untilAborted } from '#runtime/promises';
import type { Delegating } from '#turn/delegating';
import type { Guided } from '#turn/guided';
import type { Remembering } from '#turn/remembering';
import type { Catalog, Turn } from '#turn/turn';
import type { TurnScope } from '../feature.ts';
import type { Parts } from '../parts.ts';

type Resources = Pick<Turn, 'catalog' | 'model'> & Remembering & Guided & Delegating;

/** What a turn draws on: the catalog, models and features. A first download does not count against its deadline. */
export function resourcesOf({ events, features, usage }: Parts, scope: TurnScope, catalog: Catalog): Resources {
  const { settings, deadline, signal } = scope;
  // A deliberate stage names no task, and is counted under the one that it works for.
  let working: string | undefined;
  return {
    catalog: { ...catalog, route: (text) => deadline.excluding(untilAborted(catalog.route(text), signal)) },
    ...features().memory.forTurn(scope),
    lessonsFor: features().guidance.lessonsFor,
    ...features().codex.forTurn(scope),
    model(task) {
      working = task?.name ?? working;
      if (task?.timeout) deadline.allow(task.timeout * 1000);
      const chosen = { model: task?.model ?? settings.model, reasoning: task?.reasoning ?? settings.reasoning };
      return deadline.excluding(
        usage.resolve({ ...settings, ...chosen }, { task: working, signal, onProgress: events.progress }),
      );
    },
  };
}
