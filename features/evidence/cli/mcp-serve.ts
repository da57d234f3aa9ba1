import { readFileSync } from 'node:fs';
import { finished } from 'node:stream/promises';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { z } from 'zod';
import type { Client } from '#client/client';
import { protocol as ofMemory } from '#features/memory/index';
import type { MethodName, Params } from '#protocol/index';
import { packagePath } from '#runtime/package-path';
import { type GlobalFlags, hostCommand } from '#terminal/index';
import { protocol } from '../protocol.ts';

/** Tools, and the methods behind them. None takes a path, so a caller reaches only the registered folders. */
const OF_FOLDERS = {
  evidence_query: 'evidence.query',
  evidence_packet: 'evidence.packet',
  evidence_check: 'evidence.check',
} as const;
const OF_MEMORY = { memory_search: 'memory.search' } as const;
const METHODS = { ...protocol.methods, ...ofMemory.methods };

function createServer(client: Client, offered: Record<string, keyof typeof METHODS>): McpServer {
  const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const instructions = readFileSync(packagePath('features/evidence/prompts/mcp.md'), 'utf8').trim();
  const server = new McpServer({ name: 'sayso', version }, { instructions });
  const annotations = { readOnlyHint: true, openWorldHint: false };
  for (const [tool, method] of Object.entries(offered)) {
    const { about, params } = METHODS[method];
    // The caller is a model, and has no say in that.
    const isOfMemory = tool in OF_MEMORY;
    const inputSchema = isOfMemory ? (params as z.ZodObject).omit({ forModel: true }) : (params as z.ZodObject);
    server.registerTool(tool, { description: about, inputSchema, annotations }, async (input, { mcpReq }) => {
      const given = isOfMemory ? { ...input, forModel: true } : input;
      const result = await client.call(method, given as Params<MethodName>, mcpReq.signal);
      return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result };
    });
  }
  return server;
}

/** Serves until the other agent closes standard input. */
export const serve = hostCommand(async (client, flags: GlobalFlags & { memory?: boolean }) => {
  const serving = serveStdio(() => createServer(client, { ...OF_FOLDERS, ...(flags.memory && OF_MEMORY) }));
  await finished(process.stdin);
  await serving.close();
});
