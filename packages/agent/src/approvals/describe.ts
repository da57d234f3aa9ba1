import type { Tool } from '../tools/tool.ts';

const SHOWN_CHARACTERS = 300;

function shown(value: unknown): string {
  const text = JSON.stringify(value);
  const rest = text.length - SHOWN_CHARACTERS;
  return rest > 0 ? `${text.slice(0, SHOWN_CHARACTERS)}… (and ${rest} more characters)` : text;
}

/** What a call would do, to follow "Shall I". It is made from the real arguments, never from a model's words. */
export function describeCall(tool: Tool, input: unknown): string {
  if (tool.describe) return tool.describe(input);
  const fields = Object.entries(Object(input)).filter(([, value]) => value !== undefined && value !== null);
  const list = new Intl.ListFormat('en').format(fields.map(([name, value]) => `${name} ${shown(value)}`));
  return `run ${tool.name.replace(/_+/g, ' ')}${list && ` with ${list}`}`;
}
