import type { Command, CommandContext } from '#agent/index';
import { understanding } from '#agent/sentences/understand';
import type { House } from '../link/house.ts';
import type { Home } from '../link/link.ts';
import { homeSentences } from '../sentences/commands.ts';

/** Reads requests with this feature's sentences alone. With no home, Home Assistant is not set up. */
export function readerFor(home?: Home, hasOtherTools = false) {
  const house = { known: () => home, isConfigured: () => home !== undefined } as House;
  const lists = { isInUse: async () => false, entriesOf: (text: string) => [text] };
  const sentences = homeSentences({ house, lists, hasOtherTools: () => hasOtherTools });
  const understand = understanding([sentences], { allows: () => true, rulesOf: () => ({}) });
  function read(
    request: string,
    { room, previous }: { room?: string } & Pick<CommandContext, 'previous'> = {},
  ): Promise<Command | undefined> {
    const context = { device: room && { room }, previous, language: 'en', now: new Date(), timeZone: 'UTC' };
    return understand(request, context as CommandContext);
  }
  return { read, grammar: sentences.grammar };
}
