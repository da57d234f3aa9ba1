import { z } from 'zod';
import type { Receipt, Task } from '#protocol/index';
import { prompt } from '#runtime/prompt';
import { builtinTool, type Tool } from '../tools/tool.ts';

export const HAND_OFF = 'hand_off';

/** The tool only leaves a receipt. The attempt ends there, and the loop runs the task that the receipt names. */
export function handOffTool(tasks: Task[]): Tool {
  return builtinTool({
    name: HAND_OFF,
    description: prompt('hand-off', { tasks }),
    input: z.object({ task: z.enum(tasks.map(({ name }) => name)) }),
    effect: 'read',
    approval: 'after-outside-text',
    run: async ({ task }) => ({ say: `Handed to ${task}.` }),
  });
}

export function handedTo(receipts: Receipt[]): string | undefined {
  const receipt = receipts.find(({ tool, status }) => tool === HAND_OFF && status === 'succeeded');
  return (receipt?.arguments as { task: string } | undefined)?.task;
}
