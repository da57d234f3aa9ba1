import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '#runtime/package-path';
import { tempFolder } from './folders.ts';

export const mcpTool = (name: string, description: string, more: object = {}): object => ({
  name,
  description,
  inputSchema: { type: 'object' },
  ...more,
});

export const ADD_NOTE = mcpTool('add', 'Saves a note in the notebook.', {
  inputSchema: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
});

/** A stdio server with these tools. `test/fixtures/mcp-server.mjs` says what the specially named ones do. */
export function stdioServer(tools: object[]) {
  const folder = tempFolder();
  const setTools = (next: object[]): void => writeFileSync(join(folder, 'tools.json'), JSON.stringify(next));
  setTools(tools);
  function logged(field: 'pid' | 'call' | 'cancelled') {
    const lines = existsSync(join(folder, 'log')) ? readFileSync(join(folder, 'log'), 'utf8').trim().split('\n') : [];
    return lines.map((line) => JSON.parse(line)).filter((entry) => field in entry);
  }
  return {
    entry: { command: process.execPath, args: [packagePath('test/fixtures/mcp-server.mjs'), folder] },
    setTools,
    logged,
    /** From now on it answers nothing. */
    silence: (): void => writeFileSync(join(folder, 'silent'), ''),
  };
}

export function writeMcpJson(home: string, mcpServers: object): void {
  writeFileSync(join(home, 'mcp.json'), JSON.stringify({ mcpServers }));
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
