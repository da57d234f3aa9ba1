import { defineFeature } from '#agent/index';
import { conversationCommand } from './commands.ts';
import { conversationTools } from './tools.ts';

export { sessionNamed } from './store.ts';

export const feature = defineFeature({
  needs: ['events'],
  create: ({ events }) => ({
    tools: () => conversationTools,
    commands: [conversationCommand],
    refresh: () => events.changed('conversations'),
  }),
});
