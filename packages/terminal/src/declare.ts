import { type Command, Option } from 'commander';

// biome-ignore lint/suspicious/noExplicitAny: each command declares the types of its own arguments.
type Action = (flags: any, ...operands: any[]) => Promise<void>;

/** Text that begins with a dash and cannot be an option: a bullet, "---" or a phrase such as "-5 degrees". */
const DASHED_TEXT = /^-(--|[^=]*\s)/;

/** Commander would otherwise read every argument that begins with a dash as an option. */
function acceptDashedText(command: Command): void {
  const parse = command.parseOptions.bind(command);
  command.parseOptions = (args) => {
    const { operands, unknown } = parse(args);
    const [first = '', ...rest] = unknown;
    if (!DASHED_TEXT.test(first)) return { operands, unknown };
    const after = command.parseOptions(rest);
    return { operands: [...operands, first, ...after.operands], unknown: after.unknown };
  };
}

/** A command's code loads only when it runs, so that `--help` is quick. It gets its flags, then its operands. */
export function runs(command: Command, options: Option[], load: () => Promise<Action>): Command {
  for (const option of options) command.addOption(option);
  acceptDashedText(command);
  return command.action(async () => (await load())(command.optsWithGlobals(), ...command.processedArgs));
}

type Declaration = [usage: string, description: string, ...options: Option[]];

/**
 * Adds a command for each named export of the module that `load` imports. A `list` that is its parent's first command
 * also runs when no command is named.
 */
export function addCommands<Name extends string>(
  parent: Command,
  load: () => Promise<Record<NoInfer<Name>, Action>>,
  declarations: Record<Name, Declaration>,
): void {
  for (const [name, [usage, description, ...options]] of Object.entries<Declaration>(declarations)) {
    const command = parent.command(usage, { isDefault: usage === 'list' && parent.commands.length === 0 });
    runs(command.description(description), options, async () => (await load())[name as Name]);
  }
}

export const option = (flags: string, description: string): Option => new Option(flags, description);

export const repeated = (flags: string, description: string): Option =>
  option(flags, `${description}; may be repeated`).argParser((value, earlier: string[] = []) => [...earlier, value]);
