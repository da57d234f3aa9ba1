import { defineFeature } from '#agent/index';
import { logFailure } from '#runtime/log';
import { promptsOf } from '#runtime/prompt';
import { proposalSentences } from './commands.ts';
import { data, saveForBackup } from './data-hooks.ts';
import { fileTools } from './file-tools.ts';
import { removeForgotten } from './forgetting.ts';
import { workspaceHandlers } from './handlers.ts';
import { historyTool } from './history.ts';
import { proposalTools, settleReceipts } from './proposal-tools.ts';
import { proposalRows } from './proposals.ts';
import { protocol } from './protocol.ts';
import { createWorkspaces } from './service.ts';
import { turnWorkspaces } from './turn-workspaces.ts';
import type { Workspaces } from './types.ts';
import { workspaceUndo } from './undo.ts';

export type { Folder } from './protocol.ts';
export { notInPrivate } from './workspaces.ts';
export type { Workspaces };

const prompt = promptsOf('workspaces');
/** A small model takes "change the file" to be about a proposed change, even when there is none. */
const NO_PROPOSAL_LOG_ODDS = -5;

declare module '#agent/services' {
  interface Services {
    workspaces: Workspaces;
  }
}

export const feature = defineFeature({
  needs: ['db', 'home', 'hostId', 'events', 'catalogs', 'turns', 'proofs'],
  protocol,
  data,
  create(host) {
    const { db, home, hostId, events } = host;
    const service = createWorkspaces({
      db,
      home,
      hostId,
      runSandboxed: async (run) => (await import('#runtime/sandbox/sandbox')).runSandboxed(run),
      onChange: (what) => events.changed(what),
    });
    const ofTurns = turnWorkspaces(service);
    const tools = [...fileTools(service, ofTurns), ...proposalTools(service), historyTool(service)];
    const ending = new Set<Promise<void>>();
    const isAnyOpen = () =>
      proposalRows(db).where('state', 'in', ['pending', 'applied', 'undone']).limit(1).executeTakeFirst();
    const settle = (): Promise<void> => service.inOrder(() => settleReceipts(host));
    const stopListening = events.onEvent((event) => {
      if (event.type !== 'changed' || event.what !== 'memory') return;
      service.inOrder(() => removeForgotten(service.context)).catch(logFailure('removing forgotten work failed'));
    });

    return {
      provides: { workspaces: service.api },
      access: 'folders',
      handlers: (settings) => workspaceHandlers(host, service, settings),
      tools: () => tools,
      commands: [proposalSentences(() => Promise.allSettled(ending))],
      forTurn: () => ({
        leanings: async () => ({ proposal: (await isAnyOpen()) ? 0 : NO_PROPOSAL_LOG_ODDS }),
      }),
      async situation() {
        const names = (await service.api.folders()).map(({ name }) => name);
        return { connected: names.length > 0 ? [prompt('folders', { names: names.join(', ') })] : [] };
      },
      undo: workspaceUndo(events),
      async start() {
        await Promise.all([service.start(), settle()]);
      },
      async afterTurn({ result }) {
        const ended = ofTurns.end(result);
        ending.add(ended);
        await ended.finally(() => ending.delete(ended));
        if (result.receipts.some(({ tool, status }) => tool.startsWith('proposal_') && status === 'uncertain'))
          await settle();
      },
      beforeBackup: () => saveForBackup(service),
      isBusy: service.isBusy,
      close() {
        stopListening();
        return service.close();
      },
    };
  },
});
