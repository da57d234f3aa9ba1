import { sha256 } from '#runtime/sha256';
import type { Program, Remote } from './entry.ts';
import { SECRET_NAME } from './secrets.ts';

const withoutKeys = (values: Iterable<[string, string]>): string[] =>
  [...values].flatMap(([name, value]) => (SECRET_NAME.test(name) ? [] : `${name}=${value}`)).sort();

/** What the user's grants are tied to. It changes with the program or the address, and not when a key is renewed. */
export function identityOf(link: Program | Remote): string {
  if (link.type === 'stdio')
    return sha256(JSON.stringify([link.command, link.args, link.cwd, withoutKeys(Object.entries(link.env))]));
  const { origin, pathname, searchParams } = new URL(link.url);
  return sha256(
    JSON.stringify([origin + pathname, withoutKeys(searchParams), withoutKeys(Object.entries(link.headers))]),
  );
}
