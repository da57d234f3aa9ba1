import type { Needs } from '#agent/index';
import { type Handlers, type MethodsOf, refuse, type Task, tryOr, usageError } from '#protocol/index';
import { untilAborted } from '#runtime/promises';
import { withProgramAlone } from './command-line.ts';
import { readServers, writeServer } from './config-file.ts';
import { afterEditing, forEditing } from './editing.ts';
import { parseEntry, targetOf } from './entry.ts';
import { patternsFor } from './made-tasks.ts';
import type { Mcp } from './mcp.ts';
import { prefixOf } from './names.ts';
import type { McpServer, protocol } from './protocol.ts';
import { recordFile } from './records.ts';
import type { Server } from './servers.ts';

const WAIT_MS = 10_000;

function shown(server: Server, tasks: Task[]): McpServer {
  const { name, entry, problem = null, connection } = server;
  return {
    name,
    transport: entry?.link.type ?? null,
    target: entry ? targetOf(entry.link) : '',
    ...(connection?.status() ?? { state: entry ? 'disabled' : 'failed', error: problem }),
    trustReadOnly: entry?.trustReadOnly ?? false,
    task: tasks.find((task) => patternsFor(task, name).length > 0)?.name ?? null,
    tools: (server.tools() ?? []).map(({ name, description, markedReadOnly }) => ({
      name,
      description,
      readOnly: markedReadOnly,
    })),
  };
}

export function mcpHandlers(
  mcp: Mcp,
  { home, catalogs, features, secretVariables }: Needs<'home' | 'catalogs' | 'features' | 'secretVariables'>,
): Handlers<MethodsOf<typeof protocol>> {
  const { path } = mcp;

  function named(name: string): Server {
    const { servers, error } = mcp.current();
    const server = servers.find((candidate) => candidate.name === name);
    if (server && !error) return server;
    throw usageError(error ?? `There is no MCP server "${name}". \`sayso mcp list\` lists them.`);
  }

  async function show(servers: Server[], wait: boolean): Promise<McpServer[]> {
    const settled = Promise.all(servers.map(({ connection }) => connection?.settled()));
    if (wait) await untilAborted(settled, AbortSignal.timeout(WAIT_MS)).catch(() => {});
    const tasks = tryOr(() => catalogs.current().tasks, []);
    return servers.map((server) => shown(server, tasks));
  }

  const storedAs = (name: string): unknown => readServers(path)[named(name).name];

  async function save(name: string, given: object): Promise<{ server: McpServer }> {
    parseEntry(given, { env: process.env, base: home, secretVariables });
    writeServer({ path, name, entry: withProgramAlone(given, home) });
    const [server] = await show([named(name)], true);
    return { server: server as McpServer };
  }

  return {
    async 'mcp.list'({ wait }) {
      const { servers, error = null } = mcp.current();
      await mcp.reviewed();
      return { servers: await show(servers, wait), error };
    },
    async 'mcp.add'({ name, ...entry }) {
      const same = Object.keys(readServers(path)).find(
        (other) => prefixOf(other).toLowerCase() === prefixOf(name).toLowerCase(),
      );
      if (same) refuse(`There is already a server "${same}". Remove it, or edit ${path}.`);
      // Both would own the tools `NAME__*`.
      const owner = features.map(({ ownerOfPrefix }) => ownerOfPrefix?.(prefixOf(name).toLowerCase())).find(Boolean);
      if (owner) refuse(`${owner} Give the server another name.`);
      return save(name, entry);
    },
    'mcp.read': async ({ name }) => forEditing(storedAs(name)),
    'mcp.edit': async ({ name, ...edit }) => save(name, afterEditing(storedAs(name), edit)),
    async 'mcp.remove'({ name }) {
      named(name);
      writeServer({ path, name, entry: undefined });
      mcp.current();
      await mcp.reviewed();
      recordFile(home, name, 'login').remove();
      return {};
    },
    async 'mcp.login'({ name }) {
      const { connection, problem } = named(name);
      if (!connection) throw usageError(problem ?? `${name} is disabled in ${path}.`);
      return { url: await connection.login() };
    },
  };
}
