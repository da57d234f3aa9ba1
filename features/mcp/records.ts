import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { tryOr } from '#protocol/index';
import { writePrivateFile } from '#runtime/write-file';
import type { Credentials } from './credentials.ts';
import { prefixOf } from './names.ts';
import type { Definition } from './session.ts';

interface Records {
  /** What the server with this digest last listed. Null when it has had its first chance, and never answered. */
  tools: { digest: string; definitions: Definition[] | null };
  login: Credentials;
}

/** A private file that the home keeps for a server. One that is damaged counts as missing. */
export function recordFile<Kind extends keyof Records>(home: string, server: string, kind: Kind) {
  const path = join(home, 'mcp', `${prefixOf(server).toLowerCase()}.${kind}.json`);
  return {
    read: (): Records[Kind] | undefined => tryOr(() => JSON.parse(readFileSync(path, 'utf8')) ?? undefined),
    write: (record: Records[Kind]): void => writePrivateFile(path, JSON.stringify(record)),
    remove: (): void => rmSync(path, { force: true }),
  };
}
