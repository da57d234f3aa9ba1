import type { Catalog } from '../loop/turn.ts';
import type { Command } from '../tools/command.ts';

/**
 * A sentence is read with the owner's data, which may show in its arguments or in the question that it asks. So a
 * withheld tool is called with nothing, for the gate to refuse, and a question that touches one is not asked.
 */
function withholding(command: Command, isOpen: (tool: string) => boolean): Command | undefined {
  const { language, task } = command;
  if ('calls' in command)
    return { ...command, calls: command.calls.map((one) => (isOpen(one.tool) ? one : { ...one, arguments: {} })) };
  if (!isOpen(command.tool)) return { calls: [{ tool: command.tool, arguments: {} }], language, task };
  const offered = command.pending?.options?.flatMap(({ calls }) => calls) ?? [];
  return offered.every(({ tool }) => isOpen(tool)) ? command : undefined;
}

/** The catalog of a talk-only device, which may use the tools that are open. */
export function confined<Some extends Catalog>(catalog: Some, isOpen: (tool: string) => boolean): Some {
  const understand: Catalog['understand'] = async (text, previous) => {
    const understood = await catalog.understand(text, previous);
    const command = understood && withholding(understood.command, isOpen);
    return command && { ...understood, command };
  };
  return { ...catalog, understand };
}
