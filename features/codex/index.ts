import { defineFeature } from '#agent/define-feature';

import { delegate } from './delegate.ts';
import { createPlaces } from './places.ts';

export const feature = defineFeature({
  needs: ['usage', 'workspaces', 'evidence'],
  create(host) {
    const places = createPlaces();
    return {
      afterTurn: async ({ result }) => places.leave(result.turnId),
      forTurn: (scope) => ({ delegate: (task, request) => delegate({ ...host, places }, scope, { task, request }) }),
    };
  },
});
