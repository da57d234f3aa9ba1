import { defineFeature } from '#agent/index';
import { codexExecutor } from './executor.ts';
import { createPlaces } from './places.ts';

export const feature = defineFeature({
  needs: ['usage', 'workspaces', 'evidence'],
  create(host) {
    const places = createPlaces();
    return {
      access: ['codex', 'folders'],
      afterTurn: async ({ result }) => places.leave(result.turnId),
      forTurn: (scope) => ({ executors: { codex: codexExecutor({ ...host, places }, scope) } }),
    };
  },
});
