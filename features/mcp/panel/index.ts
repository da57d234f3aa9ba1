import type { PanelFeature } from '#ui/feature.ts';
import { McpPage } from './mcp-page.tsx';

export const mcp: PanelFeature = {
  pages: [{ path: 'mcp', label: 'MCP servers', icon: 'plug', group: 'Work', View: McpPage, order: 1 }],
};
