import type { PanelFeature } from '#ui/index.ts';
import { McpPage } from './mcp-page.tsx';

export const mcp: PanelFeature = {
  connects: { title: 'Other services', about: 'Anything that has an MCP server.', path: 'mcp' },

  pages: [{ path: 'mcp', label: 'MCP servers', icon: 'plug', group: 'Work', View: McpPage, order: 1 }],
};
