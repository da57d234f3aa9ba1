import { z } from 'zod';
import { tryOr } from '#protocol/index';

const itemSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('command_execution'),
    id: z.string(),
    command: z.string(),
    aggregated_output: z.string().default(''),
    exit_code: z.number().nullish(),
  }),
  z.object({
    type: z.literal('file_change'),
    changes: z.array(z.object({ path: z.string(), kind: z.string() })),
    status: z.string(),
  }),
  z.object({ type: z.literal('agent_message'), text: z.string() }),
]);

const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['item.started', 'item.completed']), item: itemSchema }),
  z.object({
    type: z.literal('turn.completed'),
    usage: z.object({ input_tokens: z.number(), output_tokens: z.number() }).optional(),
  }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
]);
type CodexEvent = z.infer<typeof eventSchema>;

/** One line of `codex exec --json`. Undefined for any that Sayso has no use for, or that a kill cut short. */
export function readEvent(line: string): CodexEvent | undefined {
  return tryOr(() => eventSchema.safeParse(JSON.parse(line)).data);
}

const SHELL_CALL = /^\S*sh -l?c (.*)$/s;
const QUOTED = /'([^']*)'|"((?:[^"\\]|\\.)*)"/gs;

/** The line that the model wrote, out of the shell call that Codex quotes it in. */
export function commandLine(command: string): string {
  const quoted = SHELL_CALL.exec(command)?.[1];
  const unquote = (_: string, single?: string, double = ''): string => single ?? double.replace(/\\([$`"\\])/g, '$1');
  return quoted?.replace(QUOTED, unquote) ?? command;
}
