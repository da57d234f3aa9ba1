import type { Scope } from '#agent/index';
import { type Receipt, refuse, type TurnResult } from '#protocol/index';
import type { WorkspaceService } from './service.ts';
import type { Workspace } from './types.ts';
import { folderOf, latestWorkspace } from './workspaces.ts';

const OWN_CONFIGURATION = 'file-tools:';

export const lastEdit = (receipts: Receipt[]): Receipt | undefined =>
  receipts.findLast(
    ({ tool, effect, status }) => tool.startsWith('file_') && effect === 'change' && status === 'succeeded',
  );

/** The workspace that a turn's file tools work in. It is opened by the first call, and saved when the turn ends. */
export type TurnWorkspaces = ReturnType<typeof turnWorkspaces>;

export function turnWorkspaces({ api, context: { db } }: WorkspaceService) {
  const opened = new Map<string, Workspace & { task: string }>();

  async function open({ conversationId, request, language }: Scope, task: string, digest: string): Promise<Workspace> {
    const last = await latestWorkspace(db, { conversationId, task });
    if (last && !last.retired && !last.configuration.startsWith(OWN_CONFIGURATION)) {
      // Another feature opened it for this task, with files of its own choosing.
      return api.open({ conversationId, task, configuration: last.configuration, folder: await folderOf(db, last) });
    }
    const { folder, question } = await api.chooseFolder({ request, conversationId, language });
    if (question) refuse(question);
    return api.open({ conversationId, task, language, configuration: OWN_CONFIGURATION + digest, folder });
  }

  return {
    async of(scope: Scope) {
      const { name: task = '', digest = '' } = scope.task ?? {};
      const known = opened.get(scope.turnId);
      if (known?.task === task) return known;
      const workspace = await open(scope, task, digest);
      opened.set(scope.turnId, { ...workspace, task });
      return workspace;
    },
    /** Edits that a finished turn did not propose are proposed now. */
    async end({ turnId, status, receipts }: TurnResult) {
      const workspace = opened.get(turnId);
      opened.delete(turnId);
      if (!workspace) return;
      const last = lastEdit(receipts);
      if (status === 'completed' && last && last.tool !== 'file_propose')
        await api.conclude({ workspaceId: workspace.id, summary: '', turnId });
      else await api.save(workspace.id);
    },
  };
}
