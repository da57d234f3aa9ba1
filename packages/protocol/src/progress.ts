import { z } from 'zod';

/** Slow work that a person waits for. It is over when `done` reaches `total`. */
export const progressSchema = z.object({
  label: z.string(),
  done: z.number(),
  total: z.number(),
  unit: z.enum(['bytes', 'seconds', 'items']),
});
export type Progress = z.infer<typeof progressSchema>;
