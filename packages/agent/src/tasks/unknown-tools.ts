import { phoneticDistance, phoneticForm } from '#language/phonetic';
import type { Task } from '#protocol/index';
import { ownerOf } from '../gate/owned-tools.ts';
import { allowsTool } from './catalog.ts';

const MOST_TOLD = 5;
const MAX_NAME_CHARACTERS = 64;
const MAX_DISTANCE = 2;

function adviceFor(pattern: string, tools: string[]): string {
  const sound = phoneticForm(pattern.slice(0, MAX_NAME_CHARACTERS));
  const [nearest] = tools
    .map((tool) => ({ tool, distance: phoneticDistance(sound, phoneticForm(tool)) }))
    .sort((a, b) => a.distance - b.distance);
  if (nearest && nearest.distance <= MAX_DISTANCE) return `Did you mean "${nearest.tool}"?`;
  return ownerOf(pattern) ? 'Check the name, and that its server or Store is running.' : 'Check the name.';
}

/** Tells of the entries in a task's `tools` that match none. It is no error, because a server may bring its tools later. */
export function warnOfUnknownTools(task: Pick<Task, 'tools'>, tools: string[]): string | undefined {
  const unknown = task.tools.filter((pattern) => !tools.some((tool) => allowsTool({ tools: [pattern] }, tool)));
  const told = unknown
    .slice(0, MOST_TOLD)
    .map((pattern) => `There is no tool "${pattern}". ${adviceFor(pattern, tools)}`);
  return told.join(' ') || undefined;
}
