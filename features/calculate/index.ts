import { defineFeature } from '#agent/define-feature';
import { calculateCommand } from './commands.ts';
import { calculateTools } from './tools.ts';

export const feature = defineFeature({
  needs: [],
  create: () => ({ tools: () => calculateTools, commands: [calculateCommand] }),
});
