import type { ScriptedReply, ScriptedRequest } from '#test/scripted-model';

/** A call, and the task that brings its tool. */
export interface Order {
  task: string;
  name: string;
  arguments: object;
}

const VERDICT = JSON.stringify({ claimsBacked: true, taskDone: true, requestDone: true, undone: '', facts: [] });

/** A scripted model's answer, which makes the first of these calls that is left and takes it off. It first takes up its task. */
export function following(orders: Order[], { tools, toolResults }: ScriptedRequest): ScriptedReply {
  const [next] = orders;
  if (tools.length === 0) return VERDICT;
  if (!next || toolResults.length > 8) return 'That is all.';
  if (!tools.includes(next.name)) return { toolCalls: [{ name: 'use_tasks', arguments: { tasks: [next.task] } }] };
  return { toolCalls: orders.splice(0, 1) };
}
