import type { Command } from './command.ts';

/** A command of one call, without the arguments that are undefined. */
export function call(tool: string, input: Record<string, unknown> = {}): Command {
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  return { calls: [{ tool, arguments: Object.fromEntries(given) }] };
}
