import { defineFeature } from '#agent/index';
import { timeSentences } from './commands.ts';
import { timeTools } from './tools.ts';

export const feature = defineFeature({
  needs: [],
  create: () => ({ access: 'anyone', tools: () => timeTools, commands: [timeSentences] }),
});
