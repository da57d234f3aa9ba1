import { common, fold } from '#language/matcher/index';
import type { Result } from './stage.ts';
import type { Verdict } from './tally.ts';

export function verdictOf({ tools, asks, changed }: Result, isRight: boolean): Verdict {
  if (tools.length === 0) return 'deferred';
  if (isRight) return 'right';
  return changed ? 'harmful' : asks ? 'asked' : 'wrong';
}

/** A text without the articles and prepositions that it starts with, which a label may keep or not. */
function core(text: string, language: string): string {
  const lead = common.find('function_word', text, language).find(({ start, end }) => start === 0 && end < text.length);
  return lead ? core(text.slice(lead.end).replace(/^['’\s]+/, ''), language) : fold(text);
}

export const sameWords = (a: string[], b: string[], language: string): boolean =>
  a.length === b.length && a.every((text, index) => core(text, language) === core(b[index] as string, language));
