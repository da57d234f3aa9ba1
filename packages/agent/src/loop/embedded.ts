import type { SharedV4ProviderOptions } from '@ai-sdk/provider';
import type { ResolvedModel } from '#models/language/types';
import type { Hints } from '#models/local/messages';
import type { Task } from '#protocol/task';

/**
 * On a processor every token of a prompt costs time, so the embedded model is shown less than would fit. When it only makes
 * calls, it needs just enough history to understand a follow-up.
 */
export const EMBEDDED_LIMITS = {
  talking: { historyTurns: Number.POSITIVE_INFINITY, history: 900, recall: 160 },
  calling: { historyTurns: 2, history: 400, recall: 100 },
};

/** The embedded model only makes a direct task's calls, and their own sentences are the reply. */
export const onlyCalls = (task: Task, model: Pick<ResolvedModel, 'local'>): boolean =>
  model.local && task.executor === 'direct';

/** A model's call settings, with the hints if it is the embedded one. */
export function callWith({ call, local }: ResolvedModel, hints: Hints): ResolvedModel['call'] {
  return local ? { ...call, providerOptions: { sayso: hints } as SharedV4ProviderOptions } : call;
}
