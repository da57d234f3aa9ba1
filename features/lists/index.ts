import { defineFeature } from '#agent/index';
import type { Db } from '#db/database';
import { buttonTools } from './button-tools.ts';
import { listSentences } from './commands.ts';
import { data } from './data-hooks.ts';
import { toDoPart } from './day.ts';
import { findList } from './find.ts';
import { entriesOf } from './items.ts';
import { listName } from './names.ts';
import { protocol } from './protocol.ts';
import { listLists, spokenNames } from './store.ts';
import { listTools } from './tools.ts';
import { undo } from './undo.ts';

declare module '#agent/services' {
  interface Services {
    lists: {
      /** Whether the list that these words name has anything on it. */
      isInUse(db: Db, words: string, language: string): Promise<boolean>;
      /** The entries that some words make on a list of this name, or undefined if only a model can tell. */
      entriesOf(text: string, list: string, language: string): string[] | undefined;
    };
  }
}

const tools = [...listTools, ...buttonTools];

export const feature = defineFeature({
  needs: ['db', 'events'],
  protocol,
  data,
  create: ({ db, events }) => ({
    access: 'anyone',
    handlers: () => ({ 'list.all': async () => ({ lists: await listLists(db) }) }),
    provides: {
      lists: {
        isInUse: async (tx, words, language) => Boolean(findList(await listLists(tx), words, language)?.items.length),
        entriesOf: (text, list, language) => entriesOf(text, listName(list, language), language),
      },
    },
    tools: () => tools,
    commands: [listSentences],
    day: toDoPart,
    names: () => spokenNames(db),
    undo,
    refresh: () => events.changed('lists'),
  }),
});
