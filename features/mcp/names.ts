import { sha256 } from '#runtime/sha256';

/** Every provider takes 64 letters, digits, `_` and `-`, beginning with a letter. */
const MAX_NAME_LENGTH = 64;
const MAX_PREFIX_LENGTH = 32;
const HASH_LENGTH = 6;

const valid = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w-]+/g, '_');

const hashed = (start: string, original: string, length: number): string =>
  `${start.slice(0, length - HASH_LENGTH - 1).replace(/_+$/, '')}-${sha256(original).slice(0, HASH_LENGTH)}`;

/** What a server's tools begin with, before `__`. It holds no `__`, so `a__*` never matches another server's tool. */
export function prefixOf(server: string): string {
  const plain = valid(server).replace(/_+/g, '_').replace(/^_|_$/g, '');
  if (!plain) return hashed('mcp', server, MAX_PREFIX_LENGTH);
  const prefix = /^[a-z]/i.test(plain) ? plain : `mcp-${plain}`;
  return prefix.length > MAX_PREFIX_LENGTH ? hashed(prefix, server, MAX_PREFIX_LENGTH) : prefix;
}

/** Sayso's name for each of a server's tools. A name that is valid as it is never gives way to one that was repaired. */
export function toolNames(server: string, tools: string[]): string[] {
  const prefix = prefixOf(server);
  const plain = tools.map(valid);
  const uses = new Map<string, number>();
  for (const name of plain) uses.set(name, (uses.get(name) ?? 0) + 1);
  return tools.map((tool, i) => {
    const name = `${prefix}__${plain[i]}`;
    const clashes = plain[i] !== tool && uses.get(plain[i] as string) !== 1;
    return clashes || name.length > MAX_NAME_LENGTH ? hashed(name, tool, MAX_NAME_LENGTH) : name;
  });
}
