import type { Db } from '#db/database';

export interface ToolCall {
  tool: string;
  arguments: Record<string, unknown>;
}

/** The exchange just before a request, when it is recent enough to be continued. */
export interface PreviousExchange {
  request: string;
  reply: string;
  calls: ToolCall[];
}

/**
 * What a request means, with no model: calls to make in order, or a question to ask about the call that `tool` needs.
 * The `direct` task that allows those tools runs it.
 */
export type Command = { calls: ToolCall[] } | { tool: string; question: string };

export interface CommandContext {
  /** For reading only: a request may be parsed and then discarded. */
  db: Db;
  sessionId: string;
  conversationId?: string;
  previous?: PreviousExchange;
}

/** Returns a command only when it understands the whole request. Anything else goes to a model. */
export type CommandParser = (request: string, context: CommandContext) => Promise<Command | undefined>;

/** A command of one call, without the arguments that are undefined. */
export function call(tool: string, input: Record<string, unknown> = {}): Command {
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  return { calls: [{ tool, arguments: Object.fromEntries(given) }] };
}
