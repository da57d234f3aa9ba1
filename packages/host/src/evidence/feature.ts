import type { evidenceLocalMethods, evidenceMethods } from '#protocol/evidence';
import type { Feature, FeatureHost } from '../feature.ts';
import type { WorkspacesFeature } from '../workspaces/feature.ts';

export interface EvidenceFeature extends Feature<keyof typeof evidenceMethods | keyof typeof evidenceLocalMethods> {
  /** A folder's evidence for a request, as text for a prompt. It is outside text. Empty when nothing is found. */
  packet(request: { dir: string; text: string; maxTokens?: number; signal?: AbortSignal }): Promise<string>;
}

export async function createEvidenceFeature(
  _host: FeatureHost & { workspaces: WorkspacesFeature },
): Promise<EvidenceFeature> {
  return { handlers: () => ({}), packet: async () => '' };
}
