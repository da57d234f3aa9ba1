import { randomUUID } from 'node:crypto';
import { generateText } from 'ai';
import type { Needs, RouteCall } from '#agent/index';
import { requireRoom } from '#agent/loop/budget';
import { withoutReasoning } from '#models/language/reasoning';
import { estimateTokens } from '#models/tokens';
import { promptsOf } from '#runtime/prompt';
import type { Answer } from './answer.ts';
import { type Message, split } from './messages.ts';

const prompt = promptsOf('openai');

/** The model's own answer, with no tool and no memory. It is no turn, and nothing of it is stored. */
export async function plainAnswer(
  { usage }: Needs<'usage'>,
  messages: Message[],
  { settings, signal }: RouteCall,
): Promise<Answer> {
  const { instructions, earlier, request = prompt('go-on') } = split(messages);
  const question = {
    instructions: prompt('housekeeping', { instructions }),
    prompt: prompt('chat', { earlier, request }),
  };
  const model = await usage.resolve(settings, { signal });
  requireRoom(model, estimateTokens(question.instructions + question.prompt));
  const result = await generateText({
    ...model.call,
    ...question,
    abortSignal: signal,
    timeout: settings.deadlineSeconds * 1000,
  }).catch((error: unknown) => Promise.reject(signal.aborted ? signal.reason : model.explain(error)));
  return { id: randomUUID(), text: [withoutReasoning(result.text)], usage: async () => result.usage };
}
