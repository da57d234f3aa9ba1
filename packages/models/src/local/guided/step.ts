import type { LanguageModelV4Prompt } from '@ai-sdk/provider';
import type { ChatHistoryItem } from 'node-llama-cpp';
import { chat, type Step } from '../chat.ts';
import type { Run } from '../engine.ts';
import { resultValue, textsOf, toolResults } from '../history.ts';
import type { Outcome } from '../messages.ts';
import { choose } from './choose.ts';
import { fillArguments } from './fill-arguments.ts';
import { beyondBuiltIns } from './intent.ts';
import { EXAMPLES } from './prompts.ts';

const MAX_REQUEST_CHARS = 1000;
const MAX_FOLLOW_UP_WORDS = 3;

/**
 * Tool use for a model that was not trained for it: one call for a request, then the tool's own sentence as the reply,
 * which such a model would only garble.
 */
export async function guidedStep(run: Run, { history, tools, required }: Step): Promise<Outcome> {
  const { prompt } = run.request;
  const results = toolResults(prompt.slice(-1));
  function say(text: string): Outcome {
    run.emit({ type: 'text', text });
    return { calls: [], truncated: false };
  }
  if (results.length > 0 && !required) return say(results.map((result) => sentenceOf(resultValue(result))).join(' '));
  const words = requestOf(prompt);
  const beyond = beyondBuiltIns(words);
  const reply = async (): Promise<Outcome> =>
    beyond ? say(EXAMPLES.beyond[beyond].reply) : chat(run, { lane: 'conversation', history: primed(history) });
  if (tools.length === 0) return reply();
  const option = await choose(run, { words, tools, required });
  if (!option?.tool) return reply();
  const { tool } = option;
  const input = option.input ?? (await fillArguments(run, { option, tool, request: words, required }));
  if (input) return { calls: [{ name: tool.name, input }], truncated: false };
  return required ? { calls: [], truncated: true } : reply();
}

function primed(history: ChatHistoryItem[]): ChatHistoryItem[] {
  const exchanges = Object.entries(EXAMPLES.replies).flatMap(([text, reply]): ChatHistoryItem[] => [
    { type: 'user', text },
    { type: 'model', response: [reply] },
  ]);
  return history.toSpliced(
    history.findIndex(({ type }) => type !== 'system'),
    0,
    ...exchanges,
  );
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
