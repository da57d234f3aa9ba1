import { common, type Occurrence } from '#language/matcher/index';
import type { CommandContext, ToolCall, Understand } from '../tools/command.ts';
import type { SentenceRules } from '../tools/tool.ts';

const MAX_PARTS = 3;
/** Each joint that is tried costs a reading of both sides. */
const MAX_JOINTS = 8;

type Joint = Occurrence<'and' | 'then'>;

interface Calls {
  calls: ToolCall[];
  language?: string;
  task?: string;
}

/** The joints between words, in any language, each once and whole: "and then" is not also "and". */
function jointsIn(text: string): Joint[] {
  const longestFirst = common
    .find<Joint['value']>('joint', text)
    .filter(({ start }) => /\S\s+$/.test(text.slice(0, start)))
    .sort((a, b) => a.start - b.start || b.end - a.end);
  const joints: Joint[] = [];
  for (const joint of longestFirst) if (joint.start > (joints.at(-1)?.end ?? -1)) joints.push(joint);
  return joints.slice(0, MAX_JOINTS);
}

/** Reads "X and Y" as two commands, when `parse` understands each of them whole. */
export function compoundCommand(parse: Understand, rulesOf: (tool: string) => SentenceRules): Understand {
  async function callsOf(text: string, context: CommandContext): Promise<Calls | undefined> {
    const command = await parse(text, context);
    if (!command || !('calls' in command)) return undefined;
    return command.calls.some(({ tool }) => rulesOf(tool).joins === 'never') ? undefined : command;
  }

  async function split(text: string, context: CommandContext, parts: number): Promise<Calls | undefined> {
    if (parts < 2) return undefined;
    // The longest first part wins, so that "milk and eggs" stays together.
    for (const { start, end, value } of jointsIn(text).reverse()) {
      const request = text.slice(0, start).replace(/[,;]?\s+$/, '');
      const rest = text.slice(end).replace(/^,?\s*/, '');
      const first = await callsOf(request, context);
      const { calls, language = context.language } = first ?? {};
      if (!calls || calls.some(({ tool }) => rulesOf(tool).joins === 'last')) continue;
      if (value === 'then' && rulesOf(calls.at(-1)?.tool ?? '').joins === 'not-before-then') continue;
      const next = { ...context, language, previous: { request, reply: '', calls, isJoined: true as const } };
      const later = (await callsOf(rest, next)) ?? (await split(rest, next, parts - 1));
      if (later) return { ...first, calls: [...calls, ...later.calls], language };
    }
    return undefined;
  }

  return async (request, context) => {
    const command = await split(request, context, MAX_PARTS);
    if (!command) return undefined;
    // "Five minutes, actually ten" and "add milk, oh, add cream instead" take something back.
    if (common.find('retraction', request, command.language).some(({ start }) => start > 0)) return undefined;
    // People repeat themselves when they think that they were not heard.
    const different = new Set(command.calls.map((call) => JSON.stringify(call)));
    return different.size === command.calls.length ? command : undefined;
  };
}
