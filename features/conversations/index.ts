import { defineFeature } from '#agent/index';
import { conversationSentences } from './commands.ts';
import { conversationTools } from './tools.ts';

export { sessionNamed } from './store.ts';

export const feature = defineFeature({
  needs: ['events'],
  create: ({ events }) => ({
    tools: () => conversationTools,
    commands: [conversationSentences],
    refresh: () => events.changed('conversations'),
  }),
});
