import { z } from 'zod';
import { method } from './method.ts';

const usageRowSchema = z.object({
  day: z.string().describe("As YYYY-MM-DD, in the user's time zone."),
  model: z.string(),
  task: z.string().nullable().describe('Null for a call made outside any task.'),
  served: z.boolean().describe('False for the embedded model, which the cap does not count.'),
  calls: z.number(),
  estimatedCalls: z.number().describe('The calls whose tokens the server did not count.'),
  inputTokens: z.number(),
  outputTokens: z.number(),
});
export type UsageRow = z.infer<typeof usageRowSchema>;

export const usageMethods = {
  'usage.list': method(
    "Tokens by day, model and task, oldest first, and today's served tokens against the cap.",
    { days: z.number().int().min(1).max(3660).default(30).describe('Today and the days before it.') },
    { rows: z.array(usageRowSchema), servedToday: z.number(), dailyTokens: z.number().nullable() },
  ),
};
