import { type JSONSchema7, jsonSchema, type ModelMessage, tool as sdkTool, type ToolSet } from 'ai';
import { z } from 'zod';
import { clip, estimateTokens } from '#models/tokens';
import type { Receipt } from '#protocol/index';
import { prompt } from '#runtime/prompt';
import type { Tool } from '../tools/tool.ts';

const schemas = new WeakMap<Tool, JSONSchema7>();

export function schemaOf(tool: Tool): JSONSchema7 {
  const known = schemas.get(tool);
  if (known) return known;
  const { $schema: _, ...schema } = z.toJSONSchema(tool.forModel?.input ?? tool.input, { io: 'input' }) as JSONSchema7;
  schemas.set(tool, schema);
  return schema;
}

/** A call's result as a model reads it. One that does not fit says that it was cut. */
export function resultOf({ status, say, data: all }: Receipt, tokens: number): object {
  if (status !== 'succeeded') return { error: clip(say, tokens) };
  const { forClients, ...rest } = Object(all);
  const data = forClients ? rest : all;
  const json = JSON.stringify(data) ?? '';
  if (estimateTokens(say + json) <= tokens) return { say, data };
  const cut = prompt('cut-result');
  const room = tokens - estimateTokens(cut);
  const start = clip(say, Math.max(room / 2, room - estimateTokens(json)));
  return { cut, say: start, data: json ? clip(json, room - estimateTokens(start)) : undefined };
}

/** The tools as a model sees them. The SDK checks no arguments here, so that the gate does, and leaves a receipt. */
export function modelTools(
  tools: Tool[],
  calling?: { call(tool: string, input: unknown, callId: string): Promise<Receipt>; resultTokens: number },
): ToolSet {
  return Object.fromEntries(
    tools.map((tool) => {
      const shown = { description: tool.description, inputSchema: jsonSchema(schemaOf(tool)), strict: false };
      if (!calling) return [tool.name, sdkTool(shown)];
      const execute = async (input: unknown, { toolCallId }: { toolCallId: string }): Promise<object> =>
        resultOf(await calling.call(tool.name, input, toolCallId), calling.resultTokens);
      return [tool.name, sdkTool({ ...shown, execute })];
    }),
  );
}

/** Leaves out the oldest tool results once they outgrow their budget, so that 64 steps fit in a context. */
export function withinResultBudget(messages: ModelMessage[], tokens: number): ModelMessage[] {
  let left = tokens;
  const output = { type: 'text', value: prompt('elided-result') } as const;
  const kept = messages.toReversed().map((message, age) => {
    if (message.role !== 'tool') return message;
    left -= estimateTokens(JSON.stringify(message.content));
    if (left >= 0 || age === 0) return message;
    return {
      ...message,
      content: message.content.map((part) => (part.type === 'tool-result' ? { ...part, output } : part)),
    };
  });
  return kept.reverse();
}
