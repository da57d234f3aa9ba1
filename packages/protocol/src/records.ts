import { z } from 'zod';
import { taskHeaderSchema } from './task.ts';

export const conversationSchema = z.object({
  id: z.string(),
  sessionId: z.string(),
  session: z.string(),
  title: z.string().nullable(),
  turns: z.number(),
  activeAt: z.string(),
});
export type Conversation = z.infer<typeof conversationSchema>;

export const taskSummarySchema = taskHeaderSchema.extend({
  name: z.string(),
  revision: z.number(),
  source: z
    .enum(['shipped', 'edited', 'own', 'store'])
    .describe('`edited` is a file in the home that replaces a shipped task.'),
});
export type TaskSummary = z.infer<typeof taskSummarySchema>;

/** A task file, an instruction or a folder of them that cannot be used. */
export const setAsideSchema = z.object({
  task: z.string().nullable().describe('The name under which `task.read` and `task.save` reach it, if it is a task.'),
  path: z.string(),
  problem: z.string(),
});
export type SetAside = z.infer<typeof setAsideSchema>;

export const routeSchema = z.object({ task: z.string(), confident: z.boolean(), shortlist: z.array(z.string()) });
