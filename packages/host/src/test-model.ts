import { generateText } from 'ai';
import { type LanguageModels, withoutReasoning } from '#models/language/models';
import { SaysoError } from '#protocol/errors';
import type { Result } from '#protocol/methods';
import type { Progress } from '#protocol/progress';
import type { Settings } from '#protocol/settings';
import { prompt } from '#turn/prompts';

const TIMEOUT_MS = 60_000;

/** Asks the configured language model for a word, to show that it can be reached and that its key works. */
export async function testModel(
  languageModels: Pick<LanguageModels, 'resolve'>,
  settings: Settings,
  options: { signal?: AbortSignal; onProgress?: (progress: Progress) => void } = {},
): Promise<Result<'model.test'>> {
  const model = await languageModels.resolve(settings, options);
  const startedAt = performance.now();
  const call = { ...model.call, prompt: prompt('test-model'), abortSignal: options.signal, timeout: TIMEOUT_MS };
  const { text } = await generateText(call).catch((error: unknown) => {
    options.signal?.throwIfAborted();
    if (performance.now() - startedAt < TIMEOUT_MS) throw model.explain(error);
    throw new SaysoError('model', `${model.name} did not answer within a minute.`);
  });
  return { model: model.name, reply: withoutReasoning(text), ms: Math.round(performance.now() - startedAt) };
}
