import { offer, type Pending, type ToolCall } from '#agent/index';
import { formatList } from '#language/formats';
import { sayCommon } from '#language/replies';
import { resembling } from './find.ts';
import { say } from './grammar.ts';
import { wordsFor } from './names.ts';

const MAX_OFFERED = 5;

export type Question = [text: string, pending: Pending];

export function whichList(names: string[], { tool, arguments: soFar }: ToolCall, language: string): Question {
  const options = names.map((list) => ({ label: wordsFor(list, language).label, arguments: { ...soFar, list } }));
  const labels = formatList(
    language,
    options.map(({ label }) => label),
    'or',
  );
  const text =
    names.length > 1
      ? say(language, 'which_list', { names: labels })
      : sayCommon(language, 'did_you_mean', { options: labels });
  return [text, { ...offer(tool, options), arguments: soFar, expects: 'list_which', all: [] }];
}

export const whatName = (language: string): Question => [
  say(language, 'what_name'),
  { tool: 'list_create', arguments: {}, expects: 'list_name' },
];

export const whichItems = (tool: string, list: string | null | undefined, language: string): Question => [
  say(language, tool === 'list_add' ? 'what_to_add' : 'what_to_remove'),
  { tool, arguments: list ? { list } : {}, expects: 'list_items' },
];

/** The question about items that are not on a list, if some that are resemble them. */
export function nearMatches(missing: string[], list: string, texts: string[], language: string): Question | undefined {
  const near = missing.map((text) => resembling(texts, text, language)).filter((found) => found.length > 0);
  const items = [...new Set(near.flat())].slice(0, MAX_OFFERED);
  if (items.length === 0) return undefined;
  const together = near.every((found) => found.length === 1);
  const quoted = items.map((text) => say(language, 'quoted', { text }));
  const options = items.map((label) => ({ label, arguments: { items: [label], list } }));
  return [
    sayCommon(language, 'did_you_mean', { options: formatList(language, quoted, together ? 'and' : 'or') }),
    offer('list_remove', options, { all: { items, list }, together }),
  ];
}
