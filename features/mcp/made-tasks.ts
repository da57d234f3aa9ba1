import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { allowsTool } from '#agent/tasks/catalog';
import { nameInWords } from '#language/words';
import type { Task } from '#protocol/index';
import { shortHash } from '#runtime/home';
import { promptsOf } from '#runtime/prompt';
import { writePrivateFile } from '#runtime/write-file';
import { prefixOf } from './names.ts';
import type { Server } from './servers.ts';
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
function examplesFor(server: string, tools: Pick<McpTool, 'words' | 'description'>[]): string[] {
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

const prompt = promptsOf('mcp');

const NAMED_TOOLS = 12;
/** Names the server, and the digest of the rest of the file as it was written. */
const MARK = /^# Made for ([\w-]+) \((\w+)\)\. It follows that server's tools until you edit it\.\r?\n/m;

interface Made {
  task: string;
  path: string;
  prefix: string;
  text: string;
  edited: boolean;
}

function madeIn(dir: string, tasks: Task[]): Made[] {
  return (existsSync(dir) ? readdirSync(dir) : []).flatMap((file) => {
    const [path, task] = [join(dir, file), file.replace(/\.md$/, '')];
    const text = tasks.some(({ name }) => name === task) && task !== file ? readFileSync(path, 'utf8') : '';
    const [, prefix, digest] = MARK.exec(text) ?? [];
    return prefix ? { task, path, prefix, text, edited: digest !== shortHash(text.replace(MARK, '')) } : [];
  });
}

function textFor(server: string, tools: McpTool[]): string {
  const prefix = prefixOf(server);
  const uses = tools.slice(0, NAMED_TOOLS).map(({ words }) => words);
  const description = `Use ${server}: ${uses.join(', ')}${tools.length > NAMED_TOOLS ? ' and more' : ''}`;
  const examples = examplesFor(server, tools).map((example) => JSON.stringify(example));
  const text = `${prompt('task', { prefix, description: JSON.stringify(description), examples })}\n`;
  return text.replace(
    '\n',
    `\n# Made for ${prefix} (${shortHash(text)}). It follows that server's tools until you edit it.\n`,
  );
}

/** The task's patterns that name this server, as `notes__*` does and `*` does not. */
export const patternsFor = (task: Task, server: string): string[] =>
  task.tools.filter((pattern) => pattern.startsWith(`${prefixOf(server)}__`));

/**
 * Gives each server a task in `dir`, for those of its tools that no other task names. Only a file that is still as it
 * was written here is ever changed or removed. Returns whether one was.
 */
export function syncMadeTasks({ dir, servers, tasks }: { dir: string; servers: Server[]; tasks: Task[] }): boolean {
  const made = madeIn(dir, tasks);
  const unedited = made.filter(({ edited }) => !edited);
  const others = tasks.filter(({ name }) => !unedited.some(({ task }) => task === name));
  const taken = new Set(tasks.map(({ name }) => name));
  const kept = new Set<Made | undefined>();
  let changed = false;

  for (const server of servers) {
    const prefix = prefixOf(server.name);
    const own = unedited.find((file) => file.prefix === prefix);
    const tools = server.tools();
    if (server.entry?.task === false || made.some((file) => file.edited && file.prefix === prefix)) continue;
    const claimed = { tools: others.flatMap((task) => patternsFor(task, server.name)) };
    const unclaimed = tools?.filter(({ name }) => !allowsTool(claimed, name));
    if (unclaimed?.length === 0) continue;
    kept.add(own);
    const text = unclaimed && textFor(server.name, unclaimed);
    if (!text || text === own?.text) continue;
    let name = prefix.toLowerCase();
    while (taken.has(name) || name === 'readme' || existsSync(join(dir, `${name}.md`))) name += '-mcp';
    taken.add(name);
    writePrivateFile(own?.path ?? join(dir, `${name}.md`), text);
    changed = true;
  }

  const obsolete = unedited.filter((file) => !kept.has(file));
  for (const { path } of obsolete) rmSync(path);
  return changed || obsolete.length > 0;
}
