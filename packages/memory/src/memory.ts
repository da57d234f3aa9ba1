import type { Db } from '#db/database';
import type { Embedder } from '#models/embedder';
import type { CommandParser } from '#tools/command';
import type { Tool } from '#tools/tool';
import { memoryCommands } from './commands.ts';
import { createLearner, type Learn } from './learn.ts';
import { type Recalled, type SearchOptions, search } from './search.ts';
import { memoryTools } from './tools.ts';

export type { Recalled, SearchOptions };

export interface Memory {
  /** Best first, and nothing when nothing is relevant. It only reads. */
  search(options: SearchOptions): Promise<Recalled[]>;
  /** Until this has run, new messages and facts are found by their words alone. */
  learn: Learn;
  tools: Tool[];
  commands: CommandParser;
}

export function createMemory(parts: { db: Db; embedder: Embedder }): Memory {
  return {
    search: (options) => search(parts, options),
    learn: createLearner(parts),
    tools: memoryTools(parts.embedder),
    commands: memoryCommands,
  };
}
