import { defineFeature } from '#agent/index';
import { listSentences } from './commands.ts';
import { data } from './data-hooks.ts';
import { protocol } from './protocol.ts';
import { listLists } from './store.ts';
import { listTools } from './tools.ts';
import { undo } from './undo.ts';

export const feature = defineFeature({
  needs: ['db', 'events'],
  protocol,
  data,
  create: ({ db, events }) => ({
    access: 'anyone',
    handlers: () => ({ 'list.all': async () => ({ lists: await listLists(db) }) }),
    tools: () => listTools,
    commands: [listSentences],
    undo,
    refresh: () => events.changed('lists'),
  }),
});
