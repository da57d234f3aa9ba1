import { type Command, Option } from 'commander';

// biome-ignore lint/suspicious/noExplicitAny: each command declares the types of its own arguments.
type Action = (flags: any, ...operands: any[]) => Promise<void>;

/** A command's code loads only when it runs, so that `--help` is quick. It gets its flags, then its operands. */
export function runs(command: Command, options: Option[], load: () => Promise<Action>): Command {
  for (const option of options) command.addOption(option);
  return command.action(async () => (await load())(command.optsWithGlobals(), ...command.processedArgs));
}

export const repeated = (flags: string, description: string): Option =>
  new Option(flags, `${description}; may be repeated`).argParser((value, earlier: string[] = []) => [
    ...earlier,
    value,
  ]);
