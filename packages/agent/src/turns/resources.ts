import { isEmbedded } from '#models/language/models';
import { localModelStatus } from '#models/local/weights';
import { untilAborted } from '#runtime/promises';
import { mayUse, requireAccess } from '../devices/access.ts';
import type { Executors } from '../executor.ts';
import type { Feature, TurnScope } from '../feature.ts';
import type { Guided } from '../loop/guided.ts';
import type { Remembering } from '../loop/remembering.ts';
import type { Catalog, Turn } from '../loop/turn.ts';
import { sayOfTurn } from '../loop/turn-words.ts';
import type { Parts, Running } from './parts.ts';
import { situationOf } from './situation.ts';

type Resources = Pick<Turn, 'catalog' | 'model' | 'leanings'> & Remembering & Guided & { executors: Executors };

/** A download takes minutes, so the turn that waits for it moves to the background once another request arrives. */
function backgroundDuring(
  download: Promise<unknown>,
  { events, running }: Pick<Parts, 'events' | 'running'>,
  scope: TurnScope,
): void {
  const { turnId, conversationId } = scope;
  const toBackground = (): void => scope.inBackground(download, sayOfTurn(scope.language, 'downloading'));
  const own = running.get(turnId);
  const isBehind = (other: Running): boolean =>
    other.conversationId === conversationId && other.seq > (own?.seq ?? Infinity);
  if ([...running.values()].some(isBehind)) toBackground();
  const stop = events.onEvent((event) => {
    const isAnother = event.type === 'turn.accepted' && event.conversationId === conversationId;
    if (isAnother && event.turnId !== turnId && running.has(turnId)) toBackground();
  });
  download.then(stop, stop);
}

/** What a feature gives a turn. A device that may not use it gets only executors that say so. */
function offerOf({ forTurn, access }: Feature, scope: TurnScope): ReturnType<NonNullable<Feature['forTurn']>> {
  const offer = forTurn?.(scope);
  if (!offer || !scope.device?.talkOnly) return offer;
  if (!mayUse(scope.device, access)) {
    const refusing = { prepare: async () => requireAccess(scope, access) as never };
    return { executors: Object.fromEntries(Object.keys(offer.executors ?? {}).map((name) => [name, refusing])) };
  }
  const { recall } = offer;
  // Outside text may be from mail or a folder, which have grants of their own.
  return recall
    ? { ...offer, recall: async (query) => (await recall(query)).filter(({ outside }) => !outside) }
    : offer;
}

/** What a turn draws on: the catalog, models and features. A first download does not count against its deadline. */
export function resourcesOf(
  parts: Pick<Parts, 'events' | 'features' | 'usage' | 'running' | 'modelsDir'>,
  scope: TurnScope,
  catalog: Catalog,
): Resources {
  const { events, features, usage } = parts;
  const { settings, deadline, signal } = scope;
  // A deliberate stage names no task, and is counted under the one that it works for.
  let working: string | undefined;
  const offered = features.map((feature) => offerOf(feature, scope));
  const leanings: Turn['leanings'] = async (asked) =>
    Object.assign({}, ...(await Promise.all(offered.map((one) => one?.leanings?.(asked)))));
  return {
    catalog: { ...catalog, route: (text) => deadline.excluding(untilAborted(catalog.route(text), signal)) },
    recall: async () => [],
    lessonsFor: async () => [],
    ...Object.assign({}, ...offered),
    executors: Object.assign({}, ...offered.map((one) => one?.executors)),
    leanings,
    situation: () => situationOf(parts, scope),
    model(task) {
      working = task?.name ?? working;
      if (task?.timeout) deadline.allow(task.timeout * 1000);
      const chosen = { model: task?.model ?? settings.model, reasoning: task?.reasoning ?? settings.reasoning };
      const options = { task: working, signal, onProgress: events.progress, whileLoading: deadline.excluding };
      const resolving = usage.resolve({ ...settings, ...chosen }, { ...options, language: scope.language });
      const downloads = isEmbedded(chosen) && !localModelStatus(settings.localModel, parts.modelsDir).cached;
      if (downloads) backgroundDuring(resolving, parts, scope);
      return deadline.excluding(resolving);
    },
  };
}
