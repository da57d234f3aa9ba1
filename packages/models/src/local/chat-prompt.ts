import type { LanguageModelV4FunctionTool } from '@ai-sdk/provider';
import type { ChatHistoryItem, Token } from 'node-llama-cpp';
import { prompt } from '#runtime/prompt';
import type { Chat } from './chat.ts';
import type { Run } from './engine.ts';
import { grammarSchema } from './grammar-schema.ts';
import { toChatHistory } from './history.ts';
import type { Example, LocalRequest } from './messages.ts';
import { type Prompt, sharedLength } from './prompt-cache.ts';

export interface ChatPrompt extends Prompt, Omit<Chat, 'schema'> {
  tools: LanguageModelV4FunctionTool[];
  thinking: boolean;
}

function offeredTools({ tools = [], toolChoice, responseFormat }: LocalRequest): LanguageModelV4FunctionTool[] {
  if (toolChoice?.type === 'none' || responseFormat?.type === 'json') return [];
  const functions = tools.filter((tool) => tool.type === 'function');
  return toolChoice?.type === 'tool' ? functions.filter(({ name }) => name === toolChoice.toolName) : functions;
}

function asExchange({ request, calls = [], reply }: Example): ChatHistoryItem[] {
  const made = calls.map(
    ({ name, input }) => ({ type: 'functionCall', name, params: input, result: undefined }) as const,
  );
  return [
    { type: 'user', text: request },
    { type: 'model', response: reply ? [reply] : made },
  ];
}

/** The prompt in the model's own format. The rest of the instructions follows the prefix and its examples, as a message of its own. */
export function chatPrompt({ engine, request }: Run): ChatPrompt {
  const { prefix, responseFormat, reasoning } = request;
  const isJson = responseFormat?.type === 'json';
  const thinking = !isJson && !['none', 'minimal', 'provider-default', undefined].includes(reasoning);
  const chatWrapper = engine.wrapper(thinking);
  const tools = engine.callsTools ? offeredTools(request) : [];
  const entries = tools.map(
    ({ name, description, inputSchema }) => [name, { description, params: grammarSchema(inputSchema) }] as const,
  );
  const functions = tools.length > 0 ? Object.fromEntries(entries) : undefined;
  const tokensOf = (chatHistory: ChatHistoryItem[]): Token[] =>
    chatWrapper
      .generateContextState({ chatHistory, availableFunctions: functions })
      .contextText.tokenize(engine.model.tokenizer);
  const common = {
    lane: isJson || functions ? 'work' : 'conversation',
    chatWrapper,
    functions,
    tools,
    thinking,
  } as const;

  const whole = toChatHistory(request.prompt, { withCalls: engine.callsTools });
  const [first, ...messages] = whole;
  if (!prefix || first?.type !== 'system')
    return { ...common, history: whole, tokens: tokensOf(whole), prefixTokens: 0 };

  const instructions = String(first.text);
  const examples = (prefix.examples ?? []).filter(({ calls = [] }) => calls.every(({ name }) => functions?.[name]));
  const lasting: ChatHistoryItem[] = [
    { type: 'system', text: instructions.slice(0, prefix.characters) },
    ...examples.flatMap(asExchange),
  ];
  const closing = examples.length > 0 ? prompt('examples-end') : '';
  const closedBy = (text: string): ChatHistoryItem[] => (text ? [...lasting, { type: 'system', text }] : lasting);
  const history = [...closedBy(`${closing}${instructions.slice(prefix.characters)}`.trim()), ...messages];
  const tokens = tokensOf(history);
  // Measured against a prompt that has none of the user's words, the prefix cannot take any of them in.
  return { ...common, history, tokens, prefixTokens: sharedLength(tokensOf(closedBy(closing)), tokens.slice(0, -1)) };
}
