import { common, fold } from '#language/matcher/index';
import { sayCommon } from '#language/replies';
import type { Command, Option, Pending } from '../tools/command.ts';

/** What `answers.choice` of the common language files captures. */
export interface Choice {
  yes?: true;
  no?: true;
  all?: true;
  /** From 1, or -1 for the last. */
  place?: number;
  words?: string;
}

function mainWords(text: string, language: string): string[] {
  const minor = new Set(common.find('function_word', text, language).map((found) => fold(found.text)));
  return fold(text)
    .split(' ')
    .filter((word) => word && !minor.has(word));
}

function namedBy(words: string, options: Option[], language: string): Option | undefined {
  const said = mainWords(words, language).join(' ');
  const whole = options.filter(({ label }) => mainWords(label, language).join(' ') === said);
  // With one option, a part of its label only repeats the request. A part counts when it tells several apart.
  const holding = options.filter(({ label }) => options.length > 1 && ` ${fold(label)} `.includes(` ${fold(words)} `));
  const named = whole.length > 0 ? whole : holding;
  return said && named.length === 1 ? named[0] : undefined;
}

/** The command for an answer to a choice. Undefined if it does not settle it. */
export function choose(choice: Choice, pending: Pending, language: string): Command | undefined {
  const { tool, options = [], together, all = options.flatMap(({ calls }) => calls) } = pending;
  const { yes, no, place, words } = choice;
  if (no) return { tool, question: sayCommon(language, 'left_alone') };
  if (choice.all || (yes && together)) return all.length > 0 ? { calls: all } : undefined;
  const only = yes && options.length === 1 ? options[0] : undefined;
  const option = words ? namedBy(words, options, language) : place ? options.at(place > 0 ? place - 1 : place) : only;
  return option && { calls: option.calls };
}
