import type { CommandContext, Understand } from '../tools/command.ts';
import type { SentenceRules } from '../tools/tool.ts';
import { compoundCommand } from './compound.ts';
import type { Sentences } from './define.ts';
import { type Reader, readRequest } from './read.ts';

/** Understands a request as a whole, or as several that are joined. */
export function understanding(
  sentences: Sentences[],
  { allows, rulesOf }: Pick<Reader, 'allows'> & { rulesOf(tool: string): SentenceRules },
): Understand {
  const read = (request: string, context: CommandContext) => readRequest({ sentences, allows }, request, context);
  const compound = compoundCommand(async (part, context) => (await read(part, context))?.command, rulesOf);
  return async (request, context) => {
    const whole = await read(request, context);
    return whole ? whole.command : compound(request, context);
  };
}
