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

/** What an attempt's prompt has room for beside its instructions, tools and request. It throws if those alone do not fit. */
export function roomFor(
  reader: Reader,
  { task, tools, history, request }: { task: Task; tools: Tool[]; history: Exchange[]; request: string },
): { budget: Budget; exchanges: Exchange[]; messages: Message[] } {
  const described = tools.map((tool) => [tool.name, tool.description, schemaOf(tool)]);
  const examples = reader.small ? examplesFor(task) : [];
  const fixed = estimateTokens(lastingInstructions(task) + JSON.stringify([described, examples]) + request);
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
