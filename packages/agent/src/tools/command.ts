import type { Db } from '#db/database';
import type { AskingDevice } from '#protocol/index';

export interface ToolCall {
  tool: string;
  arguments: Record<string, unknown>;
}

export interface Option {
  /** Its words choose it. */
  label: string;
  calls: ToolCall[];
}

/** A request that waits for the user's next words. It is stored as JSON. */
export interface Pending extends ToolCall {
  /** The name, under `answers` in a feature's language files, of the templates that fill in what `arguments` lack. */
  expects?: string;
  options?: Option[];
  /** What "both" means, if that is not each option in turn. An empty list means that they exclude each other. */
  all?: ToolCall[];
  /** The options were offered as one, so a yes takes them all. */
  together?: boolean;
  /** Whatever else the feature needs to go on. */
  state?: unknown;
}

/** The exchange just before a request, when it is recent enough to be continued. */
export interface PreviousExchange {
  request: string;
  reply: string;
  calls: ToolCall[];
  /** The `data` that its last call gave. */
  data?: unknown;
  /** What its question waits to be told. */
  pending?: Pending;
  /** It is an earlier part of the same request, before "and" or "then". */
  isJoined?: true;
}

/**
 * What a request means, with no model: calls to make in order, or a question to ask about the call that `tool` needs.
 * The `direct` task that allows those tools runs it, and replies in `language`.
 */
export type Command = ({ calls: ToolCall[] } | { tool: string; question: string; pending?: Pending }) & {
  language?: string;
  /** The task whose own sentence it is, which comes before others that allow its tool. */
  task?: string;
};

export interface CommandContext {
  /** For reading only: a request may be parsed and then discarded. */
  db: Db;
  sessionId: string;
  conversationId?: string;
  device?: AskingDevice;
  previous?: PreviousExchange;
  /** The language that the user is expected to speak. */
  language: string;
  now: Date;
  timeZone: string;
}

/** Returns a command only when it understands the whole request. Anything else goes to a model. */
export type Understand = (request: string, context: CommandContext) => Promise<Command | undefined>;

/** A command of one call, without the arguments that are undefined. */
export function call(tool: string, input: Record<string, unknown> = {}): Command {
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  return { calls: [{ tool, arguments: Object.fromEntries(given) }] };
}
