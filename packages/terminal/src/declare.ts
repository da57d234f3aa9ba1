import { type Command, Option } from 'commander';

// biome-ignore lint/suspicious/noExplicitAny: each command declares the types of its own arguments.
type Action = (flags: any, ...operands: any[]) => Promise<void>;

/** A bullet, a rule or a phrase such as "-5 degrees": no option is spelt so. */
const DASHED_TEXT = /^-(--|[^=]*\s)/;

/** Commander takes all that begins with a dash for an option. */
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

export const repeated = (flags: string, description: string): Option =>
  new Option(flags, `${description}; may be repeated`).argParser((value, earlier: string[] = []) => [
    ...earlier,
    value,
  ]);
