import type {
  LanguageModelV4CallOptions,
  LanguageModelV4Message,
  LanguageModelV4Middleware,
  SharedV4Warning,
} from '@ai-sdk/provider';
import { prompt } from '#runtime/prompt';
import type { Hints } from '../../local/messages.ts';
import { diagnose } from '../failures.ts';
import { spacedJson } from '../json-text.ts';

/** Among the warnings of a whole answer, when its tools went in the prompt. */
export const TOOLS_IN_PROMPT: SharedV4Warning = { type: 'unsupported', feature: 'tools' };

const tagged = ({ name, input }: { name: string; input: unknown }): string =>
  `<tool_call>\n${spacedJson({ name, arguments: input })}\n</tool_call>`;

const said = (role: 'user' | 'assistant', text: string): LanguageModelV4Message => ({
  role,
  content: [{ type: 'text', text }],
});

function asText(message: LanguageModelV4Message): LanguageModelV4Message {
  if (message.role === 'tool') {
    const results = message.content.flatMap((part) => (part.type === 'tool-result' ? part.output : []));
    const text = results
      .map((output) => `<tool_response>${JSON.stringify('value' in output ? output.value : output)}</tool_response>`)
      .join('\n');
    return said('user', text);
  }
  if (message.role !== 'assistant') return message;
  const parts = message.content.flatMap((part) =>
    part.type === 'tool-call'
      ? tagged({ name: part.toolName, input: part.input })
      : part.type === 'text'
        ? part.text
        : [],
  );
  return said('assistant', parts.join('\n'));
}

/** Puts the solved examples that the tools allow before the conversation, with a line that says where they end. */
function afterExamples(
  messages: LanguageModelV4Message[],
  { prefix }: Hints,
  tools: string[],
): LanguageModelV4Message[] {
  const examples = (prefix?.examples ?? [])
    .filter(({ calls = [] }) => calls.every(({ name }) => tools.includes(name)))
    .flatMap(({ request, calls = [], reply }) => [
      said('user', request),
      said('assistant', reply ?? calls.map(tagged).join('\n')),
    ]);
  const [first, ...rest] = messages;
  if (examples.length === 0 || first?.role !== 'user') return messages;
  // It stays one text, because some chat templates drop a message that comes in parts.
  const words = first.content.flatMap((part) => (part.type === 'text' ? part.text : []));
  return [...examples, said('user', [prompt('examples-end'), ...words].join('\n\n')), ...rest];
}

function inPrompt({ tools = [], toolChoice, ...params }: LanguageModelV4CallOptions): LanguageModelV4CallOptions {
  const hints: Hints = params.providerOptions?.sayso ?? {};
  const functions = toolChoice?.type === 'none' ? [] : tools.filter((tool) => tool.type === 'function');
  const offered = functions.filter(({ name }) => hints.callable?.includes(name) ?? true);
  const described = offered.map(({ name, description, inputSchema }) =>
    spacedJson({ name, description, parameters: inputSchema }),
  );
  // One system message, because some chat templates refuse a second.
  const system = params.prompt.flatMap((message) => (message.role === 'system' ? message.content : []));
  if (offered.length > 0) system.push(prompt('tools-in-prompt', { tools: described }));
  const conversation = params.prompt.filter(({ role }) => role !== 'system').map(asText);
  const messages = afterExamples(
    conversation,
    hints,
    offered.map(({ name }) => name),
  );
  return {
    ...params,
    prompt: system.length > 0 ? [{ role: 'system', content: system.join('\n\n') }, ...messages] : messages,
  };
}

/**
 * For a model whose server takes no tools, the middleware describes them in the prompt, and the model writes its calls as
 * text. `takesTools` turns false once the server has reported that it takes none, or has refused them.
 */
export function toolsInPrompt(reportsTools: () => Promise<boolean>): {
  middleware: LanguageModelV4Middleware;
  takesTools(): Promise<boolean>;
} {
  let refused = false;
  const takesTools = async (): Promise<boolean> => !refused && reportsTools();
  async function ask<Result>(
    params: LanguageModelV4CallOptions,
    natively: () => PromiseLike<Result>,
    otherwise: (params: LanguageModelV4CallOptions) => PromiseLike<Result>,
  ): Promise<Result> {
    if (!(await takesTools())) return otherwise(inPrompt(params));
    try {
      return await natively();
    } catch (error) {
      if (!params.tools?.length || diagnose(error).kind !== 'no-tools') throw error;
      refused = true;
      return otherwise(inPrompt(params));
    }
  }
  const middleware: LanguageModelV4Middleware = {
    specificationVersion: 'v4',
    wrapStream: ({ params, doStream, model }) => ask(params, doStream, (changed) => model.doStream(changed)),
    wrapGenerate: ({ params, doGenerate, model }) =>
      ask(params, doGenerate, async (changed) => {
        const result = await model.doGenerate(changed);
        return { ...result, warnings: [...result.warnings, TOOLS_IN_PROMPT] };
      }),
  };
  return { middleware, takesTools };
}
