import { type PanelFeature, phrase } from '#ui/index.ts';
import { McpPage } from './mcp-page.tsx';

export const mcp: PanelFeature = {
  connects: { title: phrase('Other services'), about: phrase('Anything that has an MCP server.'), path: 'mcp' },

  pages: [{ path: 'mcp', label: phrase('MCP servers'), icon: 'plug', group: 'Work', View: McpPage, order: 1 }],
};
