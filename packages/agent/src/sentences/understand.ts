import type { CommandContext, CommandParser } from '../tools/command.ts';
import type { SentenceRules } from '../tools/tool.ts';
import { compoundCommand } from './compound.ts';
import type { Sentences } from './define.ts';
import { type Reader, readRequest } from './read.ts';

/** Understands a request as a whole, or as several that are joined. */
export function understanding(
  commands: (Sentences | CommandParser)[],
  { allows, rulesOf }: Pick<Reader, 'allows'> & { rulesOf(tool: string): SentenceRules },
): CommandParser {
  const reader = { sentences: commands.filter((one) => typeof one !== 'function'), allows };
  const parsers = commands.filter((one) => typeof one === 'function');

  async function read(request: string, context: CommandContext): ReturnType<typeof readRequest> {
    const found = await readRequest(reader, request, context);
    for (const parse of found && !found.isFallback ? [] : parsers) {
      const command = await parse(request, context);
      if (command && allows(command)) return { command };
    }
    return found;
  }
  const compound = compoundCommand(async (part, context) => (await read(part, context))?.command, rulesOf);
  return async (request, context) => {
    const whole = await read(request, context);
    return whole ? whole.command : compound(request, context);
  };
}
