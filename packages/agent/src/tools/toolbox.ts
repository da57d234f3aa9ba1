import { LRUCache } from 'lru-cache';
import { patternsFor } from '#features/mcp/made-tasks';
import type { Mcp } from '#features/mcp/mcp';
import type { McpTool } from '#features/mcp/tools';
import { createGivenAddresses } from '#features/web/given-addresses';
import { type WebTool, webTools } from '#features/web/tools';
import type { EffectiveSettings } from '#host/settings/settings';
import { USUAL_CONTEXT_TOKENS } from '#models/context-tokens';
import { isEmbedded } from '#models/language/models';
import { SaysoError } from '#protocol/errors';
import { settingsSchema } from '#protocol/settings';
import type { Task } from '#protocol/task';
import { untilAborted } from '#runtime/promises';
import type { Events } from '../events.ts';
import { budgetFor } from '../loop/budget.ts';
import { allowsTool } from '../tasks/catalog.ts';
import { createPager } from './pages.ts';
import type { ExternalTool, Tool } from './tool.ts';

export interface Wanted {
  task: Task;
  request: string;
  /** Tools that the attempt is known to call. They are included if the task allows them. */
  needed: string[];
  settings: EffectiveSettings;
  signal: AbortSignal;
}

/** Every tool that the host has. */
export interface Toolbox {
  all(): Tool[];
  /** Whether a standing permission can cover a tool. */
  mayAlwaysAllow(name: string): boolean;
  /** An attempt's allowlist, which is also what its prompt holds. */
  forAttempt(wanted: Wanted): Promise<Tool[]>;
}

const FOLLOW_UP_MS = 1_800_000;
const EARLIER_TURNS = 2;

/** What one result may take of the model's context, for a call that the user approved and a model reads afterwards. */
function usualResultTokens({ contextTokens, model, baseUrl }: EffectiveSettings): number {
  const usual = USUAL_CONTEXT_TOKENS[isEmbedded({ model }) ? 'embedded' : baseUrl ? 'ownServer' : 'hosted'];
  return Math.floor(budgetFor(contextTokens ?? usual).results / 2);
}

const isPaged = (tool: Tool): tool is ExternalTool => tool.kind === 'external' && tool.paged === true;

/** A task that requires a tool which is not set up never reaches a model. A call that code makes refuses for itself. */
function requireSetUp({ task, needed }: Wanted, web: WebTool[]): void {
  const reasons = task.requires.map(
    (name) => web.find(({ tool }) => tool.name === name && !needed.includes(name))?.off,
  );
  if (reasons[0] && reasons.every(Boolean)) throw new SaysoError('refused', reasons[0]);
}

interface ToolSources {
  fixed: Tool[];
  ofFeatures(settings?: EffectiveSettings): Tool[];
  mcp: Mcp;
  events: Events;
}

export function createToolbox({ fixed, ofFeatures, mcp, events }: ToolSources): Toolbox {
  const pager = createPager();
  const given = createGivenAddresses();
  const unconfigured = webTools(settingsSchema.parse({}), given).map(({ tool }) => tool);
  const groups = (): McpTool[][] => mcp.current().servers.map((server) => server.tools() ?? []);

  /** Each task's last turns, newest first. A follow-up such as "and the kitchen" says too little to find its tool. */
  const recent = new LRUCache<string, { request: string; called: string[] }[]>({ max: 100, ttl: FOLLOW_UP_MS });
  events.listen((broadcast) => {
    const event = 'event' in broadcast ? broadcast.event : undefined;
    if (event?.type === 'turn.accepted') given.noteWords(event.conversationId, event.text);
    if (event?.type !== 'turn.ended') return;
    const { task, transcript, receipts } = event.result;
    const turn = { request: transcript, called: receipts.map(({ tool }) => tool).reverse() };
    if (task) recent.set(task, [turn, ...(recent.get(task) ?? [])].slice(0, EARLIER_TURNS));
  });

  async function fromServers({ task, request, needed, signal }: Wanted): Promise<McpTool[]> {
    const named = mcp.current().servers.filter(({ name }) => patternsFor(task, name).length > 0);
    await untilAborted(Promise.all(named.map(({ connection }) => connection?.firstChance())), signal);
    const all = groups();
    const allowed = all.flat().filter(({ name }) => allowsTool(task, name));
    const turns = recent.get(task.name) ?? [];
    const earlier = { requests: turns.map((turn) => turn.request), called: turns.flatMap((turn) => turn.called) };
    const chosen = await untilAborted(mcp.relevance.choose({ groups: all, allowed, request, earlier }), signal);
    return allowed.filter((tool) => chosen.includes(tool) || needed.includes(tool.name));
  }

  /** A model with none of its task's tools would only make something up. */
  function explainAbsence(task: Task): void {
    const { servers, error } = mcp.current();
    if (error && task.tools.some((pattern) => pattern.includes('__'))) throw new SaysoError('refused', error);
    const server = servers.find(({ name }) => patternsFor(task, name).length > 0);
    if (!server || server.tools()?.length) return;
    const { state, error: cause } = server.connection?.status() ?? { error: server.problem ?? 'It is disabled.' };
    const why = cause ?? (state === 'connected' ? 'It has no tools.' : 'It has not answered yet.');
    throw new SaysoError('refused', `I can't use ${server.name}. ${why}`);
  }

  const all = (): Tool[] => [...fixed, ...ofFeatures(), ...unconfigured, ...groups().flat(), pager.tool];
  return {
    all,
    // A server's tools are not known until it has connected.
    mayAlwaysAllow: (name) => all().every((tool) => tool.name !== name || tool.approval === 'always'),
    async forAttempt(wanted) {
      const { task, settings } = wanted;
      const web = webTools(settings, given).filter(({ tool }) => allowsTool(task, tool.name));
      requireSetUp(wanted, web);
      const fromWeb = (long: boolean): ExternalTool[] => web.filter((one) => one.long === long).map(({ tool }) => tool);
      const own = [
        ...[...fixed, ...ofFeatures(settings)].filter(({ name }) => allowsTool(task, name)),
        ...fromWeb(false),
      ];
      const long: ExternalTool[] = [...fromWeb(true), ...(await fromServers(wanted))];
      if (own.length + long.length === 0) explainAbsence(task);
      return [
        ...own.map((tool) => (isPaged(tool) ? pager.paged(tool) : tool)),
        ...long.map((tool) => pager.paged(tool, usualResultTokens(settings))),
        ...(long.length > 0 || own.some(isPaged) ? [pager.tool] : []),
      ];
    },
  };
}
