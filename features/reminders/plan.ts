import type { CommandParser, Needs, Tool } from '#agent/index';
import { GENERAL_TASK, taskNamed } from '#agent/loop/select';
import { allowsTool } from '#agent/tasks/catalog';
import type { McpTool } from '#features/mcp/index';
import { refuse, type Task } from '#protocol/index';
import type { Planner } from './tools.ts';

const ONLY_ASKS =
  /^(?:tell me|give me|read|show|say|what|how|is|are|check|look up|summari[sz]e|list)\b(?!.*\b(?:and|then)\b)/i;

const setsRoutines = ({ name }: Tool): boolean => name.startsWith('routine_');
const isFromServer = (tool: Tool): tool is McpTool => 'markedReadOnly' in tool;

/** Of the servers' tools, only the few that a prompt would hold for this request. */
async function narrowed(tools: Tool[], request: string, { mcp }: Needs<'mcp'>): Promise<Tool[]> {
  const groups = mcp.current().servers.map((server) => server.tools() ?? []);
  const allowed = groups.flat().filter((tool) => tools.includes(tool));
  const chosen = await mcp.relevance.choose({ groups, allowed, request, earlier: { requests: [], called: [] } });
  const dropped = new Set<Tool>(allowed.filter((tool) => !chosen.includes(tool)));
  return tools.filter((tool) => !dropped.has(tool));
}

/**
 * A request that code understands gets just the tools of its calls. Any other gets those of its nearest task, and only
 * the ones that read if it only asks for something. `parsers` are called here because a tool plans in a transaction.
 */
export function createPlanner(host: Needs<'catalogs' | 'toolbox' | 'mcp'>, parsers: () => CommandParser[]): Planner {
  return async (request, { db, sessionId }) => {
    const { catalogs, toolbox } = host;
    const catalog = catalogs.current({ sessionId });

    for (const parse of parsers()) {
      const command = await parse(request, { db, sessionId, language: 'en', now: new Date(), timeZone: 'UTC' });
      if (!command || !('calls' in command)) continue;
      const tools = toolbox.all().filter(({ name }) => command.calls.some(({ tool }) => tool === name));
      const task = catalog.tasks.find(
        (one) => one.executor === 'direct' && tools.every(({ name }) => allowsTool(one, name)),
      );
      if (!task) continue;
      const needsApproval = tools.some(({ effect, approval }) => effect === 'change' || approval === 'always');
      return { task: task.name, tools: tools.map(({ name }) => name), needsApproval };
    }

    const route = await catalog.route(request);
    const nearest = taskNamed(catalog, route.task);
    const toolsOf = (one: Task): Tool[] => toolbox.all().filter(({ name }) => allowsTool(one, name));
    const onlyAsks = ONLY_ASKS.test(request);
    // The general task can change nothing and look nothing up, so a guess that the user must approve does better.
    const guessed = toolsOf(nearest);
    const isWorthGuessing =
      !guessed.some(setsRoutines) &&
      guessed.some((tool) => tool.kind === 'external' || (!onlyAsks && tool.effect === 'change'));
    const isNearest = (route.confident || isWorthGuessing) && nearest.executor !== 'none';
    const task = isNearest ? nearest : taskNamed(catalog, GENERAL_TASK);
    const allowed = toolsOf(task);
    const reading = allowed.filter((tool) => tool.effect === 'read' || (isFromServer(tool) && tool.markedReadOnly));
    const tools = await narrowed(onlyAsks && reading.length > 0 ? reading : allowed, request, host);
    if (tools.some(setsRoutines)) refuse("A routine can't set or change reminders and routines.");
    // A tool that would ask after outside text will not ask in a routine, so it asks now.
    const needsApproval =
      task.executor === 'codex' || tools.some(({ effect, approval }) => effect === 'change' || approval);
    return { task: task.name, tools: tools.map(({ name }) => name), needsApproval };
  };
}
