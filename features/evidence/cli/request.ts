import { resolve } from 'node:path';
import type { z } from 'zod';
import { usageError } from '#protocol/index';
import { parseInput } from '#protocol/parse';
import { type GlobalFlags, invalidFlag, readPiped } from '#terminal/index';

export interface AskingFlags extends GlobalFlags {
  also?: string[];
  record?: boolean;
}

const NUMBERS = ['limit', 'maxItems', 'maxBytes', 'maxTokens', 'depth', 'maxCitations', 'tokenCeiling'];

/** An empty operand, as from an unset shell variable, does not mean the current folder. */
export function absolute(dir: string): string {
  if (!dir) throw usageError('The folder is empty. Name one, such as ".".');
  return resolve(dir);
}

/** A method's parameters from a command's operands and the flags of the same names. */
export async function readRequest<Schema extends z.ZodType>(
  schema: Schema,
  { flags, dir, words }: { flags: AskingFlags; dir: string; words: string[] },
): Promise<z.output<Schema>> {
  const text = words.join(' ') === '-' ? await readPiped() : words.join(' ');
  const given = Object.fromEntries(Object.entries(flags));
  const numbers = NUMBERS.filter((name) => name in given).map((name) => [name, Number(given[name] || Number.NaN)]);
  const input = { ...given, ...Object.fromEntries(numbers), text, dirs: [dir, ...(flags.also ?? [])].map(absolute) };

  const issue = schema.safeParse(input).error?.issues[0];
  const name = String(issue?.path[0]);
  if (!issue || !NUMBERS.includes(name)) return parseInput(schema, input);
  const bound =
    'maximum' in issue ? ` of at most ${issue.maximum}` : 'minimum' in issue ? ` of at least ${issue.minimum}` : '';
  const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  throw invalidFlag(flag, given[name], `a whole number${bound}`);
}
