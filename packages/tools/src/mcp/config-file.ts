import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { applyEdits, modify, type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { messageOf, SaysoError } from '#protocol/errors';
import { writePrivateFile } from '#runtime/write-file';
import { nameInWords } from './names.ts';

/** The usual key, then VS Code's. */
const KEYS = ['mcpServers', 'servers'] as const;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function read(path: string): { text: string; key: string; servers: Record<string, unknown> } {
  const refuse = (problem: string): SaysoError => new SaysoError('usage', `${path} ${problem}`);
  let text: string;
  try {
    text = existsSync(path) ? new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)) : '';
  } catch (error) {
    throw refuse(
      error instanceof TypeError ? 'is not UTF-8. Save it as UTF-8.' : `cannot be read (${messageOf(error)}).`,
    );
  }
  const errors: ParseError[] = [];
  const content: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  const [first] = errors;
  if (first) {
    const line = text.slice(0, first.offset).split('\n').length;
    const curly = /[“”]/.test(text.charAt(first.offset));
    const cause = curly ? 'curly quotes in place of straight ones' : nameInWords(printParseErrorCode(first.error));
    throw refuse(`is not valid JSON at line ${line}: ${cause}.`);
  }
  const key = KEYS.find((candidate) => isObject(content) && candidate in content) ?? KEYS[0];
  const isEmpty = isObject(content) && Object.keys(content).length === 0;
  const servers = isEmpty ? {} : isObject(content) && content[key];
  if (!isObject(servers)) throw refuse('must have the form {"mcpServers": {"NAME": {"command": …}}}.');
  return { text, key, servers };
}

/** The entries by name, unchecked. Comments and trailing commas are allowed, and a missing file has none. */
export const readServers = (path: string): Record<string, unknown> => read(path).servers;

/** Sets one entry, or removes it when `entry` is undefined. The rest of the file stays, comments included. */
export function writeServer({ path, name, entry }: { path: string; name: string; entry: unknown }): void {
  const { text, key } = read(path);
  const edits = modify(text, [key, name], entry, { formattingOptions: { insertSpaces: true, tabSize: 2 } });
  writePrivateFile(existsSync(path) ? realpathSync(path) : path, `${applyEdits(text, edits).trimEnd()}\n`);
}
