import { allowsTool } from '#tasks/catalog';
import type { CommandParser } from '#tools/command';
import { refuse } from '#tools/everyday/refuse';
import type { Planner } from '#tools/reminders/tools';
import type { Tool } from '#tools/tool';
import { GENERAL_TASK, taskNamed } from '#turn/select';
import type { Parts } from '../parts.ts';

const ONLY_ASKS =
  /^(?:tell me|give me|read|show|say|what|how|is|are|check|look up|summari[sz]e|list)\b(?!.*\b(?:and|then)\b)/i;

const setsRoutines = ({ name }: Tool): boolean => name.startsWith('routine_');

/**
 * A request that code understands gets just the tools of its calls. Any other gets those of its nearest task, and only
 * the ones that read if it only asks for something. `parsers` are called here because a tool plans in a transaction.
 */
export function createPlanner(parts: () => Pick<Parts, 'catalogs' | 'toolbox'>, parsers: CommandParser[]): Planner {
  return async (request, { db, sessionId }) => {
    const { catalogs, toolbox } = parts();
    const catalog = catalogs.current({ sessionId });

    for (const parse of parsers) {
      const command = await parse(request, { db, sessionId });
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
    const task = route.confident && nearest.executor !== 'none' ? nearest : taskNamed(catalog, GENERAL_TASK);
    const allowed = toolbox.all().filter(({ name }) => allowsTool(task, name));
    const reading = allowed.filter(({ effect }) => effect === 'read');
    const tools = ONLY_ASKS.test(request) && reading.length > 0 ? reading : allowed;
    if (tools.some(setsRoutines)) refuse("A routine can't set or change reminders and routines.");
    // A tool that would ask after outside text will not ask in a routine, so it asks now.
    const needsApproval =
      task.executor === 'codex' || tools.some(({ effect, approval }) => effect === 'change' || approval);
    return { task: task.name, tools: tools.map(({ name }) => name), needsApproval };
  };
}
