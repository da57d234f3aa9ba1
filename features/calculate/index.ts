import { defineFeature } from '#agent/index';
import { calculateSentences } from './commands.ts';
import { calculateTools } from './tools.ts';

export const feature = defineFeature({
  needs: [],
  create: () => ({ access: 'anyone', tools: () => calculateTools, commands: [calculateSentences] }),
});
