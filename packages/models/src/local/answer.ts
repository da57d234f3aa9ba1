import { chat } from './chat.ts';
import { chatPrompt } from './chat-prompt.ts';
import { choicePrompt, choose } from './choose.ts';
import type { Run } from './engine.ts';
import { grammarSchema, withoutAddedNulls } from './grammar-schema.ts';
import type { Outcome } from './messages.ts';
import { type Prompt, readPrompt } from './prompt-cache.ts';
import { writeCalls, writesTaggedCalls } from './tagged-calls.ts';

const MAX_REPLY_TOKENS = 768;
const MAX_THOUGHT_TOKENS = 1024;
const NOTHING: Outcome = { calls: [], truncated: false };

export const promptOf = (run: Run): Prompt => (run.request.choices ? choicePrompt(run) : chatPrompt(run));

/** One step of the AI SDK's loop: a choice, JSON, a reply or tool calls. */
export async function answer(run: Run): Promise<Outcome> {
  const { request } = run;
  if (request.readOnly) return readPrompt(run, promptOf(run)).then(() => NOTHING);
  if (request.choices) return choose(run, await readPrompt(run, choicePrompt(run)), request.choices);

  const prompt = chatPrompt(run);
  const { thinking } = prompt;
  const tools = prompt.tools.filter(({ name }) => request.callable?.includes(name) ?? true);
  const draft = await readPrompt(run, prompt);
  const room = draft.sequence.contextSize - prompt.tokens.length - 1;
  const thoughtTokens = thinking ? Math.min(MAX_THOUGHT_TOKENS, room >> 1) : 0;
  const maxTokens = Math.min(room, request.maxOutputTokens ?? MAX_REPLY_TOKENS + thoughtTokens);
  const options = { ...prompt, maxTokens, thoughtTokens };

  if (request.responseFormat?.type === 'json') {
    const { schema } = request.responseFormat;
    const grammar = grammarSchema(schema ?? { type: 'object' });
    const { text, truncated } = await chat(run, draft.sequence, { ...options, schema: grammar });
    run.emit({ type: 'text', text: truncated ? text : JSON.stringify(withoutAddedNulls(JSON.parse(text), schema)) });
    return { calls: [], truncated };
  }

  const required = request.toolChoice?.type === 'required' || request.toolChoice?.type === 'tool';
  const isTagged = tools.length > 0 && !thinking && writesTaggedCalls(prompt.chatWrapper);
  const written = isTagged ? await writeCalls(run, draft, { tools, required, maxTokens }) : undefined;
  if (written) return written;
  const { calls, truncated } = await chat(run, draft.sequence, options);
  const schemaOf = (name: string) => tools.find((tool) => tool.name === name)?.inputSchema;
  return {
    calls: calls.map(({ name, input }) => ({ name, input: withoutAddedNulls(input, schemaOf(name)) })),
    truncated,
  };
}
