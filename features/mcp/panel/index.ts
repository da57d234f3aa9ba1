import type { PanelFeature } from '#ui/index.ts';
import { McpPage } from './mcp-page.tsx';

export const mcp: PanelFeature = {
  pages: [{ path: 'mcp', label: 'MCP servers', icon: 'plug', group: 'Work', View: McpPage, order: 1 }],
};
