import type { storesLocalMethods, storesMethods } from '#protocol/stores';
import type { Feature, FeatureHost } from '../feature.ts';
import type { MemoryFeature } from '../memory/feature.ts';
import type { WorkspacesFeature } from '../workspaces/feature.ts';

export type StoresFeature = Feature<keyof typeof storesMethods | keyof typeof storesLocalMethods>;

export async function createStoresFeature(
  _host: FeatureHost & { workspaces: WorkspacesFeature; memory: MemoryFeature },
): Promise<StoresFeature> {
  return { handlers: () => ({}) };
}
