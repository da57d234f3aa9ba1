import { bareRequest } from '#language/request';
import type { CommandContext, CommandParser, ToolCall } from './command.ts';
import type { SentenceRules } from './tool.ts';

const MAX_PARTS = 3;
/** Each joint that is tried costs a parse of both sides. */
const MAX_JOINTS = 8;
const JOINT = /[,.;?!]? (?:and then|and also|and|then|also),? |[,.;?!] (?!and |then |also\b)/gi;

/** Reads "X and Y" as two commands, when `parse` understands each of them whole. */
export function compoundCommand(parse: CommandParser, rulesOf: (tool: string) => SentenceRules): CommandParser {
  async function callsOf(text: string, context: CommandContext): Promise<ToolCall[] | undefined> {
    const command = await parse(text, context);
    const calls = command && 'calls' in command ? command.calls : undefined;
    return calls?.some(({ tool }) => rulesOf(tool).joins === 'never') ? undefined : calls;
  }

  async function split(text: string, context: CommandContext, parts: number): Promise<ToolCall[] | undefined> {
    if (parts < 2) return undefined;
    // The longest first part wins, so that "milk and eggs" stays together.
    for (const joint of [...text.matchAll(JOINT)].slice(0, MAX_JOINTS).reverse()) {
      const [request, rest] = [text.slice(0, joint.index), text.slice(joint.index + joint[0].length)];
      const calls = await callsOf(request, context);
      if (!calls || calls.some(({ tool }) => rulesOf(tool).joins === 'last')) continue;
      if (/then/i.test(joint[0]) && rulesOf(calls.at(-1)?.tool ?? '').joins === 'not-before-then') continue;
      const next = { ...context, previous: { request, reply: '', calls } };
      const later = (await callsOf(rest, next)) ?? (await split(rest, next, parts - 1));
      if (later) return [...calls, ...later];
    }
    return undefined;
  }

  return async (request, context) => {
    const text = bareRequest(request);
    // "Five minutes, actually ten" and "add milk, oh, add cream instead" take something back.
    if (/\b(?:actually|instead|rather|sorry|wait|oh|no|i mean)\b/i.test(text)) return undefined;
    const calls = await split(text, context, MAX_PARTS);
    const different = new Set(calls?.map((call) => JSON.stringify(call)));
    // People repeat themselves when they think that they were not heard.
    return calls && different.size === calls.length ? { calls } : undefined;
  };
}
