import { existsSync, readFileSync } from 'node:fs';
import { fileOf } from '#host/settings/stored';
import { tryOr } from '#protocol/index';
import { parseJsonText } from '#runtime/json-text';
import { writePrivateFile } from '#runtime/write-file';

// A restore is how one goes back from a newer version, so these do not refuse settings that are unknown here.

type Stored = [name: string, value: unknown][];

/** In any of the spellings that a setting may have. */
const isAddress = ([name]: Stored[number]): boolean => /^database[-_ ]?url$/i.test(name);

/** Undefined if the file is not JSON. */
function read(path: string): Stored | undefined {
  if (!existsSync(path)) return [];
  return tryOr(() => Object.entries(parseJsonText(new TextDecoder().decode(readFileSync(path)), path) ?? {}));
}

export function storedDatabaseUrl(home: string): string | undefined {
  const found = [false, true].flatMap((secret) => read(fileOf(home, secret)) ?? []).findLast(isAddress)?.[1];
  return (typeof found === 'string' && found.trim()) || undefined;
}

export function setDatabaseUrl(home: string, url: string | undefined): void {
  for (const secret of [false, true]) {
    const stored = read(fileOf(home, secret));
    const added: Stored = secret && url ? [['databaseUrl', url]] : [];
    const isRight = secret ? !stored && !url : !stored?.some(isAddress);
    if (isRight) continue;
    const content = Object.fromEntries([...(stored ?? []).filter((entry) => !isAddress(entry)), ...added]);
    writePrivateFile(fileOf(home, secret), `${JSON.stringify(content, null, 2)}\n`);
  }
}
