import { generateText, tool } from 'ai';
import { z } from 'zod';
import { SaysoError } from '#protocol/errors';
import type { Result } from '#protocol/methods';
import type { Progress } from '#protocol/progress';
import type { Settings } from '#protocol/settings';
import { prompt } from '#runtime/prompt';
import { type LanguageModels, withoutReasoning } from './models.ts';
import { TOOLS_IN_PROMPT } from './own-server/tools-in-prompt.ts';

const TIMEOUT_MS = 60_000;

const greeting = z.object({ greeting: z.string() });
const tools = { greet: tool({ description: 'Greets the user.', inputSchema: greeting, strict: false }) };

function warningFor(name: string, { called, inPrompt }: { called: boolean; inPrompt: boolean }): string | undefined {
  const advice = 'It answers questions, but choose a model with tool support for anything that Sayso has to do.';
  if (!called) return `${name} ${inPrompt ? 'has no tool support, and ' : ''}did not call the test's tool. ${advice}`;
  if (!inPrompt) return undefined;
  return `${name} has no tool support on this server, so Sayso describes the tools in its prompt. That worked in this test.`;
}

/** Asks the configured language model for a word, to show that it can be reached, takes the key and calls tools. */
export async function testModel(
  languageModels: Pick<LanguageModels, 'resolve'>,
  settings: Settings,
  options: { signal?: AbortSignal; onProgress?: (progress: Progress) => void } = {},
): Promise<Result<'model.test'>> {
  const model = await languageModels.resolve(settings, options);
  const startedAt = performance.now();
  const question = model.local ? { prompt: prompt('test-model') } : { prompt: prompt('test-tools'), tools };
  const call = { ...model.call, ...question, abortSignal: options.signal, timeout: TIMEOUT_MS };
  const { text, toolCalls, warnings } = await generateText(call).catch((error: unknown) => {
    options.signal?.throwIfAborted();
    if (performance.now() - startedAt < TIMEOUT_MS) throw model.explain(error);
    throw new SaysoError('model', `${model.name} did not answer within a minute.`);
  });
  const ms = Math.round(performance.now() - startedAt);
  const greeted = greeting.safeParse(toolCalls[0]?.input).data?.greeting;
  const outcome = { called: greeted !== undefined, inPrompt: warnings?.includes(TOOLS_IN_PROMPT) ?? false };
  const warning = model.local ? undefined : warningFor(model.name, outcome);
  return { model: model.name, reply: greeted ?? withoutReasoning(text), ms, ...(warning && { warning }) };
}
