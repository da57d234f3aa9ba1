import type { LanguageModelV4FunctionTool, LanguageModelV4Prompt } from '@ai-sdk/provider';
import type { Run } from '../engine.ts';
import { resultValue, textsOf, toolResults } from '../history.ts';
import type { Outcome } from '../messages.ts';
import { choose } from './choose.ts';
import { fillArguments } from './fill-arguments.ts';

const MAX_REQUEST_CHARS = 1000;
const MAX_FOLLOW_UP_WORDS = 3;

/**
 * Tool use for a model that was not trained for it: one call for a request, then the tool's own sentence as the reply,
 * which such a model would only garble. Undefined when the model should just reply.
 */
export async function guidedStep(
  run: Run,
  { tools, required }: { tools: LanguageModelV4FunctionTool[]; required: boolean },
): Promise<Outcome | undefined> {
  const { prompt } = run.request;
  const results = toolResults(prompt.slice(-1));
  if (results.length > 0 && !required) {
    run.emit({ type: 'text', text: results.map((result) => sentenceOf(resultValue(result))).join(' ') });
    return { calls: [], truncated: false };
  }
  if (tools.length === 0) return undefined;
  const words = requestOf(prompt);
  const option = await choose(run, { words, tools, required });
  if (!option?.tool) return undefined;
  const { tool } = option;
  const input = option.input ?? (await fillArguments(run, { option, tool, request: words, required }));
  if (input) return { calls: [{ name: tool.name, input }], truncated: false };
  return required ? { calls: [], truncated: true } : undefined;
}

function sentenceOf(result: unknown): string {
  const { say, error } = Object(result) as { say?: unknown; error?: unknown };
  const sentence = say ?? error ?? result;
  return typeof sentence === 'string' ? sentence : JSON.stringify(sentence);
}

/** The last line of the last user message, since context comes before it. A short answer to a question is read with the request before it. */
function requestOf(prompt: LanguageModelV4Prompt): string {
  const spoken = prompt.flatMap((message) => {
    const text = textsOf(message)
      .join('\n')
      .trim()
      .split('\n')
      .at(-1)
      ?.slice(-MAX_REQUEST_CHARS)
      .replace(/\s+/g, ' ')
      .trim();
    return text && message.role !== 'system' ? { role: message.role, text } : [];
  });
  const last = spoken.findLastIndex(({ role }) => role === 'user');
  const [earlier, question, words = ''] = [last - 2, last - 1, last].map((index) => spoken[index]?.text);
  const followsUp = earlier && question?.endsWith('?') && words.split(' ').length <= MAX_FOLLOW_UP_WORDS;
  return followsUp ? `${earlier} ${words}` : words;
}
