import { generateText } from 'ai';
import type { ResolvedModel } from '#models/language/types';
import type { Task } from '#protocol/task';
import type { Tool } from '../tools/tool.ts';
import { choiceInstructions, choiceQuestion } from './choose-tasks.ts';
import { type Circumstances, instructionsFor } from './compose.ts';
import { previousExchange } from './history.ts';
import { modelMessages } from './model-messages.ts';
import { modelTools } from './model-tools.ts';
import { roomFor } from './room.ts';
import { callWith } from './small-model.ts';
import type { Exchange } from './turn.ts';

const NO_REQUEST = { role: 'user', content: '?' } as const;

/** Has the embedded model read all of a task's next prompt but the request, so that only the request is left to wait for. */
export async function readTaskAhead(
  model: ResolvedModel,
  next: Circumstances & { task: Task; tools: Tool[]; history: Exchange[]; signal: AbortSignal },
): Promise<void> {
  const { task, tools, history, signal } = next;
  const { instructions, prefix } = instructionsFor(task, model, next);
  const { messages } = roomFor(model, { task, tools, history, request: '' });
  await generateText({
    ...callWith(model, { prefix, readOnly: true }),
    instructions,
    messages: modelMessages([...messages, NO_REQUEST], tools),
    tools: modelTools(tools),
    abortSignal: signal,
  });
}

export async function readChoiceAhead(
  model: ResolvedModel,
  { tasks, history, signal }: { tasks: Task[]; history: Exchange[]; signal: AbortSignal },
): Promise<void> {
  const { instructions, prefix } = choiceInstructions(tasks);
  const call = callWith(model, { prefix, choices: {}, readOnly: true });
  const prompt = choiceQuestion('', previousExchange({ history, now: new Date() }));
  await generateText({ ...call, instructions, prompt, abortSignal: signal });
}
