import type { ScriptedReply, ScriptedRequest } from '#test/scripted-model';

export interface RaceTool {
  /** Sayso knows the tool as `SERVER__NAME`, and so does the peer. */
  server: string;
  name: string;
  description: string;
  inputSchema: { type: 'object'; properties: Record<string, object>; required: string[] };
}

const takesText = (name: string): RaceTool['inputSchema'] => ({
  type: 'object',
  properties: { [name]: { type: 'string' } },
  required: [name],
});

export const PRICE_TOOL: RaceTool = {
  server: 'cafe',
  name: 'price',
  description: 'Look up the price of a coffee order, by its drink, size, roast, milk and sugar',
  inputSchema: takesText('order'),
};

/** Stands for the peer's timers, lists and reminders. */
export const COMMAND_TOOL: RaceTool = {
  server: 'home',
  name: 'do',
  description: 'Change a timer, a list or a reminder',
  inputSchema: takesText('what'),
};

export const fullName = ({ server, name }: RaceTool): string => `${server}__${name}`;

/** The call that a model makes before it answers. A side that has not offered the tool must first be asked for it. */
export function callBefore(tool: RaceTool, { tools, toolResults, body }: ScriptedRequest): ScriptedReply | undefined {
  const name = fullName(tool);
  if (!tools.includes(name)) {
    const mayAsk = tool === PRICE_TOOL && tools.includes('use_tasks') && toolResults.length === 0;
    return mayAsk ? { toolCalls: [{ name: 'use_tasks', arguments: { tasks: [tool.server] } }] } : undefined;
  }
  const messages = body.messages as { role: string }[];
  const ofTurn = messages.slice(messages.findLastIndex(({ role }) => role === 'user'));
  if (JSON.stringify(ofTurn).includes(`"name":"${name}"`)) return undefined;
  return { toolCalls: [{ name, arguments: { [`${tool.inputSchema.required[0]}`]: 'the usual' } }] };
}
