import type { LanguageModelV4FunctionTool } from '@ai-sdk/provider';
import type { GbnfJsonSchema } from 'node-llama-cpp';
import { chat, type Step } from './chat.ts';
import type { Run } from './engine.ts';
import { grammarSchema, withoutAddedNulls } from './grammar-schema.ts';
import { guidedStep } from './guided/step.ts';
import { toChatHistory } from './history.ts';
import type { LocalRequest, Outcome } from './messages.ts';

/** One step of the AI SDK's loop: JSON, a reply or tool calls. */
export async function answer(run: Run): Promise<Outcome> {
  const { engine, request } = run;
  const history = toChatHistory(request.prompt, { withCalls: engine.nativeTools });
  if (request.responseFormat?.type === 'json') {
    const schema = grammarSchema(request.responseFormat.schema ?? { type: 'object' });
    const { text, truncated } = await chat(run, { lane: 'json', history, schema });
    const whole = truncated ? text : JSON.stringify(withoutAddedNulls(JSON.parse(text), request.responseFormat.schema));
    run.emit({ type: 'text', text: whole });
    return { calls: [], truncated };
  }

  const tools = offeredTools(request);
  const required = tools.length > 0 && ['required', 'tool'].includes(request.toolChoice?.type ?? '');
  const { calls, truncated } = await (engine.nativeTools ? nativeStep : guidedStep)(run, { history, tools, required });
  const schemaOf = (name: string) => tools.find((tool) => tool.name === name)?.inputSchema;
  return {
    calls: calls.map(({ name, input }) => ({ name, input: withoutAddedNulls(input, schemaOf(name)) })),
    truncated,
  };
}

function offeredTools({ tools = [], toolChoice }: LocalRequest): LanguageModelV4FunctionTool[] {
  if (toolChoice?.type === 'none') return [];
  const functions = tools.filter((tool) => tool.type === 'function');
  return toolChoice?.type === 'tool' ? functions.filter(({ name }) => name === toolChoice.toolName) : functions;
}

async function nativeStep(run: Run, { history, tools, required }: Step): Promise<Outcome> {
  if (tools.length === 0) return chat(run, { lane: 'conversation', history });
  const entries = tools.map(
    ({ name, description, inputSchema }) => [name, { description, params: grammarSchema(inputSchema) }] as const,
  );
  const functions = Object.fromEntries(entries);
  if (!required) return chat(run, { lane: 'conversation', history, functions });

  const oneOf = entries.map(([name, { params }]) => ({
    type: 'object',
    properties: { name: { const: name }, arguments: params },
  }));
  const { text, truncated } = await chat(run, {
    lane: 'conversation',
    history,
    functions,
    schema: { oneOf } as GbnfJsonSchema,
  });
  if (truncated) return { calls: [], truncated };
  const call: { name: string; arguments: unknown } = JSON.parse(text);
  return { calls: [{ name: call.name, input: call.arguments }], truncated };
}
