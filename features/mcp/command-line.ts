import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { usageError } from '#protocol/index';

interface Command {
  command?: string;
  args?: string[];
  env?: Record<string, string>;
  cwd?: string;
}

const PIECE = /\s+|\\\r?\n|'([^']*)'|[“"]((?:[^"”\\]|\\.)*)["”]|\\(.)|(\$\{[^}]*\}|[^\s'"“”\\|&;<>`])|(.)/gsu;

/** A line's words, as a shell would split them. An error never quotes the line, which may hold a key. */
export function wordsOfLine(line: string): string[] {
  const words: (string | undefined)[] = [undefined];
  for (const [, single, double, escaped, plain, stray] of line.matchAll(PIECE)) {
    if (stray) {
      const problem = /['"“”]/.test(stray)
        ? 'a quote that is not closed'
        : `"${stray}" outside quotes, which needs a shell`;
      throw usageError(`The command has ${problem}.`);
    }
    const piece = single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? escaped ?? plain;
    words.push(piece === undefined ? undefined : (words.pop() ?? '') + piece);
  }
  return words.filter((word) => word !== undefined);
}

/** An entry whose `command` may be a whole command line, with the program alone in it. A path with spaces stays whole. */
export function withProgramAlone<Entry extends Command>(entry: Entry, base: string): Entry {
  const line = entry.command?.trim() ?? '';
  const path = resolve(base, entry.cwd ?? '.', line.replace(/^~(?=\/)/, homedir));
  if (!/[\s'"“]/.test(line) || existsSync(path)) return entry;
  const words = wordsOfLine(line);
  const at = words.findIndex((word) => !/^[A-Za-z_]\w*=/.test(word));
  if (at < 0) throw usageError('The command names no program.');
  const variables = words.slice(0, at).map((word) => word.split(/=(.*)/s, 2));
  return {
    ...entry,
    command: words[at],
    args: [...words.slice(at + 1), ...(entry.args ?? [])],
    env: at > 0 ? { ...Object.fromEntries(variables), ...entry.env } : entry.env,
  };
}
