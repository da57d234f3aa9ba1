import type { z } from 'zod';
import { usageError } from './errors.ts';

const UNITS: Record<string, string> = { string: 'character', array: 'item' };

function bound(side: string, limit: number | bigint, origin: string): string {
  const unit = UNITS[origin];
  return `expected ${side} ${limit.toLocaleString('en')}${unit ? ` ${unit}${limit === 1 ? '' : 's'}` : ''}`;
}

/** Plain words in place of Zod's own. A schema's own message comes first. */
const plainly: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'too_big')
    return bound(issue.inclusive === false ? 'less than' : 'at most', issue.maximum, issue.origin);
  if (issue.code !== 'too_small') return undefined;
  if (issue.origin === 'string' && issue.minimum === 1) return 'it is empty';
  return bound(issue.inclusive === false ? 'more than' : 'at least', issue.minimum, issue.origin);
};

/** Validates input from outside. `fail` is told the first bad field, and what is wrong with it. */
export function parseOr<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  fail: (problem: string, field: string) => Error,
): z.output<Schema> {
  const parsed = schema.safeParse(input, { error: plainly });
  if (parsed.success) return parsed.data;
  const [{ message, path }] = parsed.error.issues as [z.core.$ZodIssue];
  throw fail(message.replace(/^Invalid (input|option): /, ''), path.join('.'));
}

/** Validates input from outside. The error names the first bad field. */
export const parseInput = <Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> =>
  parseOr(schema, input, (problem, field) => usageError(`Invalid ${field || 'input'}: ${problem}.`));
