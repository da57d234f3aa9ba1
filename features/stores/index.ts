import { defineFeature } from '#agent/index';
import { prefixOf } from '#features/mcp/index';
import { logFailure } from '#runtime/log';
import { createAuthoring } from './authoring/authoring.ts';
import { storeSentences } from './commands.ts';
import { data } from './data-hooks.ts';
import { functionTools, phraseCommands } from './function-tools.ts';
import { storeHandlers } from './handlers.ts';
import { lifecycleTools } from './lifecycle-tools.ts';
import { createPanels, type Panels } from './panels/panels.ts';
import { protocol } from './protocol.ts';
import { createSandbox } from './sandbox/sandbox.ts';
import { openStores, type Stores } from './stores.ts';
import { storeUndo } from './undo.ts';
import { createWorld } from './world.ts';

/** Another host says when it has changed a Store, unless it is killed first. */
const POLL_MS = 5000;

declare module '#agent/services' {
  interface Services {
    stores: Stores;
  }
}

export const feature = defineFeature({
  needs: [
    'db',
    'hostId',
    'events',
    'catalogs',
    'settings',
    'turns',
    'running',
    'mcp',
    'workspaces',
    'memory',
    'guardedAgent',
  ],
  protocol,
  data,
  async create(host) {
    const { db, events, catalogs } = host;
    const { world, isSubmitted } = createWorld(host, () => panels);
    const stores = await openStores({
      db,
      world,
      sandbox: createSandbox(),
      catalog: catalogs.applications,
      emit: events.emit,
      timeZone: () => host.settings().timeZone,
      isServer: (name) => host.mcp.current().servers.some((server) => prefixOf(server.name) === name),
    });
    const panels: Panels = createPanels(host, stores);
    const authoring = createAuthoring(host, stores);
    const ofFunctions = functionTools(stores);
    const ofLifecycle = lifecycleTools(db, stores);

    // A database that cannot be reached is reported by whatever needs it next.
    const catchUp = (): void => void stores.roster.refresh().catch(() => {});
    const isShared = db.getExecutor().adapter.supportsMultipleConnections !== false;
    const polling = isShared ? setInterval(catchUp, POLL_MS).unref() : undefined;
    const stopListening = events.onEvent((event, { relayed }) => {
      if (relayed && event.type === 'changed' && event.what === 'stores') catchUp();
    });

    return {
      provides: { stores },
      ownerOfPrefix: (prefix) =>
        stores.list().some(({ name }) => name === prefix) ? `A Store is called ${prefix}.` : undefined,
      handlers: (settings) => ({ ...storeHandlers(stores, settings), ...panels.handlers(settings) }),
      tools: () => [
        ...ofLifecycle,
        ...panels.tools(),
        ...authoring.tools,
        ...ofFunctions().map((tool) => ({ ...tool, access: 'stores' as const })),
      ],
      commands: [storeSentences(stores), phraseCommands(stores)],
      undo: storeUndo(events),
      start: stores.start,
      async afterTurn({ result, isPrivate }) {
        const { turnId, conversationId, transcript, reply, status, task } = result;
        authoring.afterTurn(result).catch(logFailure('following up on a Store failed'));
        if (isPrivate || isSubmitted(turnId)) return;
        await stores.afterTurn({ turnId, conversationId, request: transcript, reply, status, task });
      },
      isBusy: stores.isBusy,
      close() {
        clearInterval(polling);
        stopListening();
        return stores.close();
      },
    };
  },
});
