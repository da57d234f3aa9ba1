import { ACTION_ODDS, SURE_ODDS } from '#agent/claims/claim-reader';
import { type Needs, requireAccess, type Tool, type Understand } from '#agent/index';
import { clausesOf, withoutJoint } from '#agent/loop/request-parts';
import { GENERAL_TASK, taskNamed } from '#agent/loop/select';
import { runsAlone } from '#agent/loop/sharing';
import type { Catalog } from '#agent/loop/turn';
import { allowsTool } from '#agent/tasks/catalog';
import type { McpTool } from '#features/mcp/index';
import { detectLanguage } from '#language/detect';
import { DEFAULT_LANGUAGE } from '#language/files';
import { refuse, type Task } from '#protocol/index';
import { grammar } from './sentences/grammar.ts';
import type { Planner } from './tools.ts';

type Host = Needs<'catalogs' | 'toolbox' | 'mcp' | 'claims'>;

const CHANGING_TOOLS = 2;

/** The task and the tools for a request, or for one clause of it. */
interface Share {
  task: Task;
  tools: Tool[];
  needsApproval: boolean;
}

const setsRoutines = ({ name }: Tool): boolean => name.startsWith('routine_');
const isFromServer = (tool: Tool): tool is McpTool => 'markedReadOnly' in tool;

/** Of the servers' tools, only the few that a prompt would hold for this request, and fewer still of those that may change something. */
async function narrowed(tools: Tool[], request: string, { mcp }: Host): Promise<Tool[]> {
  const groups = mcp.current().servers.map((server) => server.tools() ?? []);
  const served = groups.flat().filter((tool) => tools.includes(tool));
  const nearest = (allowed: McpTool[], most?: number): Promise<McpTool[]> =>
    mcp.relevance.choose({ groups, allowed, request, earlier: { requests: [], called: [] }, most });
  const chosen: Tool[] = [
    ...(await nearest(served.filter(({ markedReadOnly }) => markedReadOnly))),
    ...(await nearest(
      served.filter(({ markedReadOnly }) => !markedReadOnly),
      CHANGING_TOOLS,
    )),
  ];
  return tools.filter((tool) => !isFromServer(tool) || chosen.includes(tool));
}

/** The tools of the nearest task, and only those that read if nothing is to be done. */
async function guess(host: Host, catalog: Catalog, text: string, onlyAsks: boolean): Promise<Share> {
  const route = await catalog.route(text);
  const nearest = taskNamed(catalog, route.task);
  const toolsOf = (one: Task): Tool[] =>
    host.toolbox.all().filter(({ name, forButtons }) => !forButtons && allowsTool(one, name));
  // The general task can change nothing and look nothing up, so a guess that the user must approve does better.
  const guessed = toolsOf(nearest);
  const isWorthGuessing =
    !guessed.some(setsRoutines) &&
    guessed.some((tool) => tool.kind === 'external' || (!onlyAsks && tool.effect === 'change'));
  const isNearest = (route.confident || isWorthGuessing) && nearest.executor !== 'none';
  const task = isNearest ? nearest : taskNamed(catalog, GENERAL_TASK);
  const allowed = toolsOf(task);
  const reading = allowed.filter((tool) => tool.effect === 'read' || (isFromServer(tool) && tool.markedReadOnly));
  const tools = await narrowed(onlyAsks && reading.length > 0 ? reading : allowed, text, host);
  // A tool that would ask after outside text will not ask in a routine, so it asks now.
  const needsApproval =
    task.executor === 'codex' || tools.some(({ effect, approval }) => effect === 'change' || approval);
  return { task, tools, needsApproval };
}

/**
 * A request that code understands gets just the tools of its calls. Any other is planned clause by clause, so that it
 * may span tasks. `understand` is called here because a tool plans in a transaction.
 */
export function createPlanner(host: Host, understand: Understand): Planner {
  return async (request, { db, sessionId, device }) => {
    const language = detectLanguage(request, DEFAULT_LANGUAGE);
    const catalog = host.catalogs.current({ sessionId });

    async function understood(text: string): Promise<Share | undefined> {
      const command = await understand(text, { db, sessionId, device, language, now: new Date(), timeZone: 'UTC' });
      if (!command || !('calls' in command)) return undefined;
      const tools = host.toolbox.all().filter(({ name }) => command.calls.some(({ tool }) => tool === name));
      const task = catalog.tasks.find(
        (one) => one.executor === 'direct' && tools.every(({ name }) => allowsTool(one, name)),
      );
      const needsApproval = tools.some(({ effect, approval }) => effect === 'change' || approval === 'always');
      return task && { task, tools, needsApproval };
    }

    const asks = async (text: string, below: number): Promise<boolean> =>
      grammar.find('reading', text, language).some(({ start }) => start === 0) ||
      (await host.claims.asksForAction(text)) < below;

    async function byClause(): Promise<Share[]> {
      const clauses = clausesOf({ request, language });
      const whole = await guess(host, catalog, request, await asks(request, ACTION_ODDS));
      if (clauses.length === 1 || runsAlone(whole.task) || whole.tools.some(setsRoutines)) return [whole];
      const shares: Share[] = [];
      let onlyAsks = false;
      for (const clause of clauses.map((text) => withoutJoint({ request: text, language }))) {
        // "And my calendar" takes its verb from the clause before.
        onlyAsks = await asks(clause, onlyAsks ? SURE_ODDS : ACTION_ODDS);
        shares.push((await understood(clause)) ?? (await guess(host, catalog, clause, onlyAsks)));
      }
      const working = shares.filter(({ tools }) => tools.length > 0);
      return working.length > 0 ? working : [whole];
    }

    const exact = await understood(request);
    const shares = exact ? [exact] : await byClause();
    const tools = [...new Set(shares.flatMap((share) => share.tools))];
    if (tools.some(setsRoutines)) refuse("A routine can't set or change reminders and routines.");
    // A routine's approval stands, and a talk-only device gives none that does.
    for (const { name, approval } of tools) {
      requireAccess({ device, language }, host.toolbox.accessOf(name));
      if (approval === 'always') requireAccess({ device, language }, 'owner');
    }
    return {
      task: shares[0]?.task.name ?? GENERAL_TASK,
      tools: tools.map(({ name }) => name),
      needsApproval: shares.some(({ needsApproval }) => needsApproval),
    };
  };
}
