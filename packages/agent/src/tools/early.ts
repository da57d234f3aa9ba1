import { wordsOf } from '#language/words';
import type { TurnResult } from '#protocol/index';
import type { Command } from './command.ts';
import type { SentenceRules } from './tool.ts';

const TRAILS_OFF = /(?:\.\.|[,;:…-])$/;
const MAX_ANSWER_WORDS = 4;

/**
 * Whether words that are still being spoken need more. A `final` command may be taken as over at its first short silence,
 * a `whole` command or answer soon after, and one that is `lacking` something would only be asked about.
 */
export function standingOf(
  text: string,
  { command, previous }: { command?: Command; previous?: Pick<TurnResult, 'reply' | 'status'> },
  rulesOf: (tool: string) => SentenceRules,
): 'final' | 'whole' | 'lacking' | undefined {
  // A yes may go on with "but", and the call that it allows cannot be taken back.
  if (TRAILS_OFF.test(text) || previous?.status === 'needs-approval') return undefined;
  const isAnswer = /[?？]$/.test(previous?.reply ?? '') && wordsOf(text).length <= MAX_ANSWER_WORDS;
  if (!command) return isAnswer ? 'whole' : undefined;
  if (!('calls' in command)) return 'lacking';
  const rules = command.calls.map(({ tool }) => rulesOf(tool).mayEndEarly);
  // An answer such as "twenty" may be the start of "twenty-five".
  return !isAnswer && rules.every((rule) => rule === true || rule?.test(text)) ? 'final' : 'whole';
}
