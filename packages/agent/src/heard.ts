import type { StoredTurn } from './conversations/results.ts';
import type { Catalog } from './loop/turn.ts';
import type { CommandContext, ToolCall } from './tools/command.ts';

/** A request in the user's own words, before a turn works on it. */
export interface Heard {
  text: string;
  isSpoken: boolean;
  /** The turns before it, oldest first. */
  history: StoredTurn[];
  catalog: Catalog;
  context: CommandContext;
}

/** What the user really asked for. */
export interface Reheard {
  text: string;
  /** Words that were put in on a guess. They count as doubtfully heard. */
  unsure?: string[];
  /** The misheard turns that it takes the place of. The turn goes on as if they had not been. */
  replaces?: string[];
  /** The calls that take back what those changed. */
  takeBack?: ToolCall[];
}
