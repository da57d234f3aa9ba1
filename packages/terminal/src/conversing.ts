import { ask } from '#client/ask';
import type { Client } from '#client/client';
import { conversationAfter, type TurnRequest, type TurnResult } from '#protocol/index';
import type { TurnFlags } from './options.ts';
import { turnPrinter } from './turn-output.ts';

export function requestFrom(flags: TurnFlags): Omit<TurnRequest, 'text'> {
  const { session, conversation: conversationId, task, deliberate, allow } = flags;
  return { session, conversationId, new: flags.new, private: flags.private, task, deliberate, allow };
}

export type Say = (
  request: Pick<TurnRequest, 'text' | 'transcribeMs' | 'unsure' | 'answers' | 'call'>,
  options: { signal: AbortSignal; fields?: object },
) => Promise<TurnResult>;

/** Makes and prints a command's requests. Each after the first goes to the conversation that the user is now in. */
export function conversing(client: Client, flags: TurnFlags): Say {
  let common = requestFrom(flags);
  return async (request, { signal, fields }) => {
    const { onText, onProgress, end } = turnPrinter(flags);
    const result = await ask(
      client,
      { ...common, ...request },
      { onText, onProgress, signal, untilBackground: !flags.wait },
    );
    common = { ...common, session: undefined, new: undefined, conversationId: conversationAfter(result) };
    end(result, fields);
    return result;
  };
}
