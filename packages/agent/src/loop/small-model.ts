import type { SharedV4ProviderOptions } from '@ai-sdk/provider';
import type { ResolvedModel } from '#models/language/types';
import type { Hints } from '#models/local/messages';
import type { Task } from '#protocol/task';
import type { Exchange } from './turn.ts';

/**
 * On a processor every token of a prompt costs time, so a small model is shown less than would fit. When it only makes
 * calls, it needs just enough history to understand a follow-up.
 */
export const SMALL_MODEL_LIMITS = { talking: { history: 900, recall: 160 }, calling: { history: 400, recall: 100 } };

/** What a follow-up may refer to: the last turn, and the one before it if that was this task's. */
export const turnsForCalls = (history: Exchange[], { name }: Task): Exchange[] =>
  history.slice(history.at(-2)?.task === name ? -2 : -1);

/** A small model only makes a direct task's calls, and their own sentences are the reply. */
export const onlyCalls = (task: Task, model: Pick<ResolvedModel, 'small'>): boolean =>
  model.small && task.executor === 'direct';

/** A model's call settings, with the hints if it is a small one. */
export function callWith({ call, small }: ResolvedModel, hints: Hints): ResolvedModel['call'] {
  return small
    ? { ...call, providerOptions: { ...call.providerOptions, sayso: hints } as SharedV4ProviderOptions }
    : call;
}
