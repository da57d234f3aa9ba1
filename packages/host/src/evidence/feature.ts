import type { evidenceLocalMethods, evidenceMethods } from '#protocol/evidence';
import type { Feature, FeatureHost } from '../feature.ts';
import type { WorkspacesFeature } from '../workspaces/feature.ts';

export type EvidenceFeature = Feature<keyof typeof evidenceMethods | keyof typeof evidenceLocalMethods>;

export async function createEvidenceFeature(
  _host: FeatureHost & { workspaces: WorkspacesFeature },
): Promise<EvidenceFeature> {
  return { handlers: () => ({}) };
}
