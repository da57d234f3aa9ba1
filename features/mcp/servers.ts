import { statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, tryOr } from '#protocol/index';
import { logFailure } from '#runtime/log';
import { createQueue } from '#runtime/promises';
import { readServers } from './config-file.ts';
import { type Connection, keepConnected } from './connection.ts';
import { type Entry, parseEntry } from './entry.ts';
import { type Identities, identityOf } from './grants.ts';
import { prefixOf } from './names.ts';
import { recordFile } from './records.ts';
import { type McpTool, serverTools } from './tools.ts';

export interface Server {
  name: string;
  /** Without it, `problem` says why it cannot be read. */
  entry?: Entry;
  problem?: string;
  connection?: Connection;
  /** Undefined until it has listed them once. The same array until they change. */
  tools(): McpTool[] | undefined;
}

export interface Servers {
  path: string;
  /** Reads the file if it changed, and starts and stops servers to match. While it is broken, they stay as they were. */
  current(): { servers: Server[]; error?: string };
  /** Resolves once the grants of servers that were removed or replaced are withdrawn. No server connects before that. */
  reviewed(): Promise<void>;
  close(): Promise<void>;
}

function stampOf(path: string): string {
  const stat = tryOr(() => statSync(path));
  return stat ? `${stat.ino} ${stat.size} ${stat.ctimeMs}` : '';
}

function withTools(name: string, entry: Entry, connection: Connection): Server {
  let made: { from: unknown; tools: McpTool[] } | undefined;
  return {
    name,
    entry,
    connection,
    tools() {
      const definitions = connection.definitions();
      if (definitions && made?.from !== definitions) {
        made = { from: definitions, tools: serverTools({ server: name, definitions, entry, connection }) };
      }
      return made?.tools;
    },
  };
}

interface ServersOptions {
  home: string;
  secretVariables: string[];
  onChange(): void;
  review(servers: Identities): Promise<void>;
}

/** The servers of the home's `mcp.json`. */
export function createServers({ home, secretVariables, onChange, review }: ServersOptions): Servers {
  const path = join(home, 'mcp.json');
  let state: ReturnType<Servers['current']> = { servers: [] };
  let stamp: string | undefined;
  let closed = false;
  /** Each version of the file is reviewed in turn, so a server that is removed and put back has lost its grants. */
  const unreviewed: Identities[] = [];
  const inOrder = createQueue();
  const reviewed = (): Promise<void> =>
    inOrder(async () => {
      for (; unreviewed[0]; unreviewed.shift()) await review(unreviewed[0]);
    });

  function serverFor(name: string, written: unknown, names: string[]): Server {
    try {
      const first = names.find((other) => prefixOf(other).toLowerCase() === prefixOf(name).toLowerCase());
      if (first !== name) throw new Error(`Its name is too much like "${first}". Rename one.`);
      const entry = parseEntry(written, { env: process.env, base: home, secretVariables });
      if (entry.disabled) return { name, entry, tools: () => [] };
      const old = state.servers.find((server) => server.name === name);
      const isSame = JSON.stringify(old?.entry?.link) === JSON.stringify(entry.link);
      return withTools(
        name,
        entry,
        (isSame && old?.connection) ||
          keepConnected({ home, name, link: entry.link, onChange, beforeConnecting: reviewed }),
      );
    } catch (error) {
      return { name, problem: messageOf(error), tools: () => undefined };
    }
  }

  function reload(): typeof state {
    const written = readServers(path);
    const names = Object.keys(written);
    const servers = names.map((name) => serverFor(name, written[name], names));
    for (const { name, connection } of state.servers) {
      if (!servers.some((server) => server.connection === connection)) void connection?.close();
      if (!names.some((other) => prefixOf(other) === prefixOf(name))) recordFile(home, name, 'tools').remove();
    }
    // Of two names with one prefix, the first is the one that runs.
    unreviewed.push(
      new Map(servers.toReversed().map(({ name, entry }) => [prefixOf(name), entry && identityOf(entry.link)])),
    );
    reviewed().catch(logFailure("reviewing the MCP servers' grants failed"));
    return { servers };
  }

  return {
    path,
    reviewed,
    current() {
      const now = stampOf(path);
      if (closed || now === stamp) return state;
      stamp = now;
      try {
        state = reload();
      } catch (error) {
        state = { servers: state.servers, error: messageOf(error) };
      }
      queueMicrotask(onChange);
      return state;
    },
    async close() {
      closed = true;
      await Promise.all(state.servers.map(({ connection }) => connection?.close()));
      await inOrder(async () => {});
    },
  };
}
