import type { workspacesLocalMethods, workspacesMethods } from '#protocol/workspaces';
import type { Feature, FeatureHost } from '../feature.ts';

export type WorkspacesFeature = Feature<keyof typeof workspacesMethods | keyof typeof workspacesLocalMethods>;

export async function createWorkspacesFeature(_host: FeatureHost): Promise<WorkspacesFeature> {
  return { handlers: () => ({}) };
}
