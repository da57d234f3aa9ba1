import { LRUCache } from 'lru-cache';
import type { Feature, Needs } from '#agent/index';
import { allowsTool } from '#agent/tasks/catalog';
import { nameInWords } from '#language/words';
import { untilAborted } from '#runtime/promises';
import { promptsOf } from '#runtime/prompt';
import { patternsFor } from './made-tasks.ts';
import type { Mcp } from './mcp.ts';
import { say } from './say.ts';
import type { McpTool } from './tools.ts';

const FOLLOW_UP_MS = 1_800_000;
const EARLIER_TURNS = 2;

const prompt = promptsOf('mcp');

/** Offers an attempt those of the servers' tools that matter to its request. */
export function offers(
  mcp: Mcp,
  { events, catalogs }: Needs<'events' | 'catalogs'>,
): Pick<Feature, 'tools' | 'toolsFor' | 'whyNoTools' | 'situation'> {
  const groups = (): McpTool[][] => mcp.current().servers.map((server) => server.tools() ?? []);

  /** Each task's last turns, newest first. A follow-up such as "and the kitchen" says too little to find its tool. */
  const recent = new LRUCache<string, { request: string; called: string[] }[]>({ max: 100, ttl: FOLLOW_UP_MS });
  events.onEvent((event) => {
    if (event.type !== 'turn.ended') return;
    const { task, transcript, receipts } = event.result;
    const turn = { request: transcript, called: receipts.map(({ tool }) => tool).reverse() };
    const used = catalogs
      .current()
      .tasks.filter((one) => one.name === task || turn.called.some((tool) => allowsTool(one, tool)));
    for (const { name } of used) recent.set(name, [turn, ...(recent.get(name) ?? [])].slice(0, EARLIER_TURNS));
  });

  return {
    tools: () => groups().flat(),
    async situation() {
      const servers = mcp.current().servers.flatMap(({ name, connection }) => (connection ? nameInWords(name) : []));
      return { connected: servers.length > 0 ? [prompt('connected', { servers: servers.join(', ') })] : [] };
    },
    async toolsFor({ task, request, needed, whole, signal }) {
      const named = mcp.current().servers.filter(({ name }) => patternsFor(task, name).length > 0);
      await untilAborted(Promise.all(named.map(({ connection }) => connection?.firstChance())), signal);
      const all = groups();
      const allowed = all.flat().filter(({ name }) => allowsTool(task, name));
      if (whole) return allowed;
      const turns = recent.get(task.name) ?? [];
      const earlier = { requests: turns.map((turn) => turn.request), called: turns.flatMap((turn) => turn.called) };
      const chosen = await untilAborted(mcp.relevance.choose({ groups: all, allowed, request, earlier }), signal);
      return allowed.filter((tool) => chosen.includes(tool) || needed.includes(tool.name));
    },
    whyNoTools(task, language) {
      const { servers, error } = mcp.current();
      if (error && task.tools.some((pattern) => pattern.includes('__'))) return error;
      const server = servers.find(({ name }) => patternsFor(task, name).length > 0);
      if (!server || server.tools()?.length) return undefined;
      const { state, error: cause } = server.connection?.status() ?? {
        error: server.problem ?? say(language, 'disabled'),
      };
      const why = cause ?? say(language, state === 'connected' ? 'no_tools' : 'silent');
      return `${say(language, 'unusable', { server: server.name })} ${why}`;
    },
  };
}
