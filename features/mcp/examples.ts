import { nameInWords } from './names.ts';
import type { McpTool } from './tools.ts';

/** Selection embeds every example, so a large server gets fewer for each tool. */
const MAX_EXAMPLES = 400;
const MAX_EXAMPLE_WORDS = 14;

/** "Returns the weather" becomes "return the weather", which is nearer to what a person asks. */
function asRequest(description: string): string {
  const [sentence = ''] = description.trim().split(/[.!?:;](?:\s|$)|\n| [-–—(]/);
  return sentence
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}', ]+/gu, ' ')
    .trim()
    .replace(/^(?:use )?(?:this|a) tool (?:to|that|will|can)? ?/, '')
    .replace(/^(\w+?(?:sh|ch|ss|x|o))es\b|^(\w{2,}[^\Wsui])s\b/, '$1$2')
    .split(/ +/)
    .slice(0, MAX_EXAMPLE_WORDS)
    .join(' ');
}

/** Requests that the tools could answer, from their names and descriptions. */
export function examplesFor(server: string, tools: Pick<McpTool, 'words' | 'description'>[]): string[] {
  const subject = nameInWords(server);
  const named = (words: string): string =>
    words.includes(subject) ? words : `${words} ${words.includes(' ') ? 'in ' : ''}${subject}`;
  const kinds = [
    tools.map(({ words, description }) => {
      const request = asRequest(description);
      return request.includes(' ') ? request : named(words);
    }),
    tools.map(({ words }) => named(words)),
    tools.map(({ description }) => `use ${subject} to ${asRequest(description)}`),
  ];
  return [...new Set(kinds.flat())].slice(0, MAX_EXAMPLES);
}
