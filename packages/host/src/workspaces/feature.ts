import { SaysoError } from '#protocol/errors';
import type { workspacesLocalMethods, workspacesMethods } from '#protocol/workspaces';
import type { Workspaces } from '#workspaces/types';
import type { Feature, FeatureHost } from '../feature.ts';

export type WorkspacesFeature = Workspaces &
  Feature<keyof typeof workspacesMethods | keyof typeof workspacesLocalMethods>;

export async function createWorkspacesFeature(_host: FeatureHost): Promise<WorkspacesFeature> {
  const absent = (): Promise<never> => Promise.reject(new SaysoError('refused', 'Workspaces are not ready.'));
  return {
    handlers: () => ({}),
    folders: async () => [],
    chooseFolder: async () => ({}),
    latest: async () => undefined,
    open: absent,
    save: absent,
    conclude: absent,
    proposeEdits: absent,
    readFiles: absent,
    checkpoint: absent,
    readCheckpoint: absent,
    release: absent,
  };
}
