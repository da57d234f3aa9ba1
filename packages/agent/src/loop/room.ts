import { estimateTokens } from '#models/tokens';
import type { Task } from '#protocol/task';
import type { Tool } from '../tools/tool.ts';
import { type Budget, budgetFor, requireRoom } from './budget.ts';
import { lastingInstructions } from './compose.ts';
import { examplesFor } from './examples.ts';
import { historyWindow, type Message } from './history.ts';
import { schemaOf } from './model-tools.ts';
import { onlyCalls, SMALL_MODEL_LIMITS, turnsForCalls } from './small-model.ts';
import type { Exchange, Reader } from './turn.ts';

export const tokensOfTools = (tools: Tool[]): number =>
  estimateTokens(JSON.stringify(tools.map((tool) => [tool.name, tool.description, schemaOf(tool)])));

interface Contents {
  task: Task;
  tools: Tool[];
  /** Set if the attempt holds several tasks, or can take up more. */
  reach?: { tokens(): number };
  history: Exchange[];
  request: string;
}

/** What an attempt's prompt has room for beside its instructions, tools and request. It throws if those alone do not fit. */
export function roomFor(
  reader: Reader,
  { task, tools, reach, history, request }: Contents,
): { budget: Budget; exchanges: Exchange[]; messages: Message[] } {
  const examples = reader.small ? examplesFor(task) : [];
  const words = lastingInstructions(reach ? undefined : task) + JSON.stringify(examples) + request;
  const fixed = estimateTokens(words) + tokensOfTools(tools) + (reach?.tokens() ?? 0);
  requireRoom(reader, fixed);
  const fitting = budgetFor(reader.contextTokens, fixed);
  if (!reader.small) return { budget: fitting, ...historyWindow(history, fitting.history) };

  const isCalling = onlyCalls(task, reader);
  const limits = SMALL_MODEL_LIMITS[isCalling ? 'calling' : 'talking'];
  const budget = {
    ...fitting,
    history: Math.min(fitting.history, limits.history),
    recall: Math.min(fitting.recall, limits.recall),
  };
  return { budget, ...historyWindow(isCalling ? turnsForCalls(history, task) : history, budget.history) };
}
