import type { z } from 'zod';
import { usageError } from './errors.ts';

/** Validates input from outside. The error names the first bad field. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0];
  const problem = issue?.message.replace(/^Invalid (input|option): /, '');
  throw usageError(`Invalid ${issue?.path.join('.') || 'input'}: ${problem}.`);
}
