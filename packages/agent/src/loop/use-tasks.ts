import { type JSONSchema7, jsonSchema, tool as sdkTool, type ToolSet } from 'ai';
import { z } from 'zod';
import { oneLine } from '#language/sentence';
import { clip, estimateTokens } from '#models/tokens';
import type { Task } from '#protocol/index';
import { prompt } from '#runtime/prompt';
import { runsAlone } from './sharing.ts';

export const USE_TASKS = 'use_tasks';

/** The lengths of a description that are tried in turn, until the list fits. */
const DESCRIPTION_TOKENS = [80, 30, 12, 0];
const inputSchema = z.object({ tasks: z.union([z.array(z.string()), z.string().transform((name) => [name])]) });
const SHOWN_INPUT: JSONSchema7 = {
  type: 'object',
  properties: { tasks: { type: 'array', items: { type: 'string' }, description: 'Names from the list.' } },
  required: ['tasks'],
};

function listing(tasks: Task[], descriptionTokens: number): string {
  const listed = tasks.map((task) => ({
    name: task.name,
    description: descriptionTokens > 0 && clip(oneLine(task.description), descriptionTokens),
    isAlone: runsAlone(task),
  }));
  return prompt('use-tasks', { tasks: listed, hasAlone: listed.some(({ isAlone }) => isAlone) });
}

/**
 * The tool's description, which is the same for every request. Only a catalog whose bare names do not fit is cut down,
 * to the tasks that are near the request and as many more as there is room for.
 */
export function describeUseTasks(tasks: Task[], { near, tokens }: { near: Task[]; tokens: number }): string {
  for (const each of DESCRIPTION_TOKENS) {
    const text = listing(tasks, each);
    if (estimateTokens(text) <= tokens) return text;
  }
  return clip(listing([...new Set([...near, ...tasks])], 0), tokens);
}

/** Taking up a task changes nothing and never asks, so the call does not pass the gate and leaves no receipt. */
export function useTasksTool(description: string, takeUp: (names: string[]) => Promise<object>): ToolSet {
  const shown = { description, inputSchema: jsonSchema(SHOWN_INPUT), strict: false };
  const execute = (input: unknown): Promise<object> => takeUp(inputSchema.safeParse(input).data?.tasks ?? []);
  return { [USE_TASKS]: sdkTool({ ...shown, execute }) };
}
