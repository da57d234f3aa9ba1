import { defineFeature } from '#agent/index';
import { mcpHandlers } from './handlers.ts';
import { createMcp, type Mcp } from './mcp.ts';
import { offers } from './offers.ts';
import { protocol } from './protocol.ts';

export { prefixOf } from './names.ts';
export type { McpTool } from './tools.ts';

declare module '#agent/services' {
  interface Services {
    mcp: Mcp;
  }
}

export const feature = defineFeature({
  needs: ['home', 'hostId', 'db', 'events', 'catalogs', 'embedder', 'features', 'dataHooks', 'secretVariables'],
  protocol,
  create(host) {
    const mcp = createMcp(host);
    return {
      provides: { mcp },
      access: 'servers',
      handlers: () => mcpHandlers(mcp, host),
      ...offers(mcp, host),
      ready: mcp.ready,
      close: mcp.close,
    };
  },
});
