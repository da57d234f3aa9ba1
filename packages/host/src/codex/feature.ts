import type { codexLocalMethods, codexMethods } from '#protocol/codex';
import type { Delegating } from '#turn/delegating';
import type { EvidenceFeature } from '../evidence/feature.ts';
import type { Feature, FeatureHost, TurnScope } from '../feature.ts';
import type { WorkspacesFeature } from '../workspaces/feature.ts';

export interface CodexFeature extends Feature<keyof typeof codexMethods | keyof typeof codexLocalMethods> {
  forTurn(scope: TurnScope): Delegating;
}

export async function createCodexFeature(
  _host: FeatureHost & { workspaces: WorkspacesFeature; evidence: EvidenceFeature },
): Promise<CodexFeature> {
  return { handlers: () => ({}), forTurn: () => ({}) };
}
