import type { Grammar } from '#language/matcher/index';
import type { Command, CommandContext, Pending, ToolCall } from '../tools/command.ts';

/** What a reading is turned into a command with. Its `language` is the reading's. */
export interface ReadingContext extends CommandContext {
  request: string;
  /** The parts of the request that were taken as free text. */
  free: [start: number, end: number][];
}

/** A reading's command. Only those of the highest rank count. */
export type Meaning = (Command & { rank?: number }) | undefined;

type Interpreter<Context> = (captures: never, context: Context) => Meaning | Promise<Meaning>;

/** The requests that a feature understands without a model. `docs/reference/sentences.md` describes the files. */
export interface Sentences {
  grammar: Grammar;
  /** For each name under `sentences`, what its captures mean. Undefined rejects the reading. */
  commands: Record<string, Interpreter<ReadingContext>>;
  /** The same for `answers`. By default the captures join the pending arguments, and the call is made. */
  answers?: Record<string, Interpreter<ReadingContext & { pending: Pending }>>;
  /** What a call would do, to follow "Shall I". Without it, a request with several readings goes to the model. */
  describe?(call: ToolCall, context: ReadingContext): string | undefined;
}

export const defineSentences = (sentences: Sentences): Sentences => sentences;

/** A command that counts only if the request has no other reading. */
export const fallback = (command: Command | undefined): Meaning => command && { ...command, rank: -1 };

/** A command that the moment calls for, whatever else the words could mean: "stop" while something rings. */
export const urgent = (command: Command | undefined): Meaning => command && { ...command, rank: 1 };
