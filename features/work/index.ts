import { defineFeature } from '#agent/index';
import { workSentences } from './commands.ts';
import { workTools } from './tools.ts';

/** Asking about the turns that run in the background, and cancelling one. */
export const feature = defineFeature({
  needs: ['running', 'peers', 'toolbox'],
  create(host) {
    const tools = workTools(host);
    return { access: 'anyone', tools: () => tools, commands: [workSentences(host.toolbox)] };
  },
});
