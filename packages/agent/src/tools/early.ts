import type { Command } from './command.ts';
import type { SentenceRules } from './tool.ts';

const TRAILS_OFF = /(?:\.\.|[,;:…-])$/;

/** Whether a request that code understood whole may be taken as over at its first short silence. */
export function mayEndEarly(text: string, command: Command, rulesOf: (tool: string) => SentenceRules): boolean {
  if (!('calls' in command) || TRAILS_OFF.test(text)) return false;
  return command.calls.map(({ tool }) => rulesOf(tool).mayEndEarly).every((rule) => rule === true || rule?.test(text));
}
