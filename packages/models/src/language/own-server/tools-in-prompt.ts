import { readFileSync } from 'node:fs';
import type {
  LanguageModelV4CallOptions,
  LanguageModelV4Message,
  LanguageModelV4Middleware,
  SharedV4Warning,
} from '@ai-sdk/provider';
import { packagePath } from '#runtime/package-path';
import { diagnose } from '../failures.ts';

const INSTRUCTIONS = readFileSync(packagePath('prompts/tools-in-prompt.md'), 'utf8').trim();

/** Among the warnings of a whole answer, when its tools went in the prompt. */
export const TOOLS_IN_PROMPT: SharedV4Warning = { type: 'unsupported', feature: 'tools' };

function asText(message: LanguageModelV4Message): LanguageModelV4Message {
  if (message.role === 'tool') {
    const results = message.content.flatMap((part) => (part.type === 'tool-result' ? part.output : []));
    const text = results
      .map((output) => `<tool_response>${JSON.stringify('value' in output ? output.value : output)}</tool_response>`)
      .join('\n');
    return { role: 'user', content: [{ type: 'text', text }] };
  }
  if (message.role !== 'assistant') return message;
  const content = message.content.map((part) => {
    if (part.type !== 'tool-call') return part;
    const call = JSON.stringify({ name: part.toolName, arguments: part.input });
    return { type: 'text' as const, text: `<tool_call>${call}</tool_call>` };
  });
  return { ...message, content };
}

function inPrompt({ tools = [], toolChoice, ...params }: LanguageModelV4CallOptions): LanguageModelV4CallOptions {
  const messages = params.prompt.map(asText);
  if (toolChoice?.type === 'none' || tools.length === 0) return { ...params, prompt: messages };
  const lines = tools.flatMap((tool) =>
    tool.type === 'function'
      ? JSON.stringify({ name: tool.name, description: tool.description, parameters: tool.inputSchema })
      : [],
  );
  // One system message, because some chat templates refuse a second.
  const system = messages.flatMap((message) => (message.role === 'system' ? message.content : []));
  const content = [...system, INSTRUCTIONS.replace('{{tools}}', () => lines.join('\n'))].join('\n\n');
  return { ...params, prompt: [{ role: 'system', content }, ...messages.filter(({ role }) => role !== 'system')] };
}

/** For a model whose server takes no tools, describes them in the prompt. The model then writes its calls as text. */
export function withToolsInPrompt(takesTools: () => Promise<boolean>): LanguageModelV4Middleware {
  let refused = false;
  async function ask<Result>(
    params: LanguageModelV4CallOptions,
    natively: () => PromiseLike<Result>,
    otherwise: (params: LanguageModelV4CallOptions) => PromiseLike<Result>,
  ): Promise<Result> {
    if (refused || !(await takesTools())) return otherwise(inPrompt(params));
    try {
      return await natively();
    } catch (error) {
      if (!params.tools?.length || diagnose(error).kind !== 'no-tools') throw error;
      refused = true;
      return otherwise(inPrompt(params));
    }
  }
  return {
    specificationVersion: 'v4',
    wrapStream: ({ params, doStream, model }) => ask(params, doStream, (changed) => model.doStream(changed)),
    wrapGenerate: ({ params, doGenerate, model }) =>
      ask(params, doGenerate, async (changed) => {
        const result = await model.doGenerate(changed);
        return { ...result, warnings: [...result.warnings, TOOLS_IN_PROMPT] };
      }),
  };
}
