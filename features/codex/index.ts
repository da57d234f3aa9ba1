import type { Feature, TurnScope } from '#agent/feature';
import { type CodexHost, delegate } from './delegate.ts';
import type { Delegating } from './delegating.ts';
import { createPlaces } from './places.ts';

export interface CodexFeature extends Feature {
  forTurn(scope: TurnScope): Delegating;
}

export async function createCodexFeature(host: CodexHost): Promise<CodexFeature> {
  const places = createPlaces();
  return {
    afterTurn: async ({ result }) => places.leave(result.turnId),
    handlers: () => ({}),
    forTurn: (scope) => ({ delegate: (task, request) => delegate({ ...host, places }, scope, { task, request }) }),
  };
}
