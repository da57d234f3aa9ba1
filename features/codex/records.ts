import { z } from 'zod';
import { builtinTool, type Tool } from '#agent/index';
import { clip } from '#models/tokens';
import { refuse } from '#protocol/index';

const COMMAND_TOKENS = 60;
const KEPT_OUTPUT_CHARACTERS = 2000;
const NAMED_FILES = 5;
const VERBS: Record<string, string> = { add: 'Added', delete: 'Deleted' };

const COMMAND_RECORD = 'codex_command';
const FILES_RECORD = 'codex_files';
export const RESULT_RECORD = 'codex_result';

const commandSchema = z.object({ command: z.string(), exitCode: z.number().nullable(), output: z.string() });
const filesSchema = z.object({
  changes: z.array(z.object({ path: z.string(), kind: z.string() })),
  applied: z.boolean(),
});
/** Something that Codex did in its workspace. A command with no exit code was stopped, or never started. */
export type Step = z.infer<typeof commandSchema | typeof filesSchema>;

export const shortCommand = (command: string): string => `\`${clip(command.replace(/\s+/g, ' '), COMMAND_TOKENS)}\``;

export function describeChanges(changes: { path: string; kind: string }[]): string {
  const named = changes.slice(0, NAMED_FILES).map(({ path, kind }) => `${VERBS[kind] ?? 'Changed'} ${path}.`);
  return [...named, ...(changes.length > NAMED_FILES ? [`And ${changes.length - NAMED_FILES} more.`] : [])].join(' ');
}

export function recordOf(step: Step): { tool: string; arguments: object } {
  if ('changes' in step) return { tool: FILES_RECORD, arguments: step };
  return { tool: COMMAND_RECORD, arguments: { ...step, output: step.output.slice(-KEPT_OUTPUT_CHARACTERS) } };
}

/** Its effect is `read`, because the step that it records changed only the workspace, and a retry may repeat it unasked. */
function record<Input>(
  name: string,
  input: z.ZodType<Input>,
  describe: (input: Input) => [ok: boolean, say: string],
): Tool {
  return builtinTool({
    name,
    description: 'A record of what Codex did.',
    input,
    effect: 'read',
    async run(given) {
      const [ok, say] = describe(given);
      if (ok) return { say };
      refuse(say);
    },
  });
}

/** These tools only leave a receipt of one of Codex's steps. Sayso calls them, and Codex is not offered them. */
export const RECORD_TOOLS: Tool[] = [
  record(COMMAND_RECORD, commandSchema, ({ command, exitCode }) => {
    const ending =
      exitCode === null ? ', which did not finish' : exitCode === 0 ? '' : `, which exited with ${exitCode}`;
    return [exitCode === 0, `Ran ${shortCommand(command)}${ending}.`];
  }),
  record(FILES_RECORD, filesSchema, ({ changes, applied }) => [
    applied,
    applied ? describeChanges(changes) : 'An edit could not be made.',
  ]),
  record(RESULT_RECORD, z.object({ done: z.boolean(), data: z.unknown().optional() }), ({ done }) => [
    true,
    done ? 'Codex reported that it had finished.' : 'Codex reported that it had not finished.',
  ]),
];
