import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SaysoError } from '#protocol/errors';
import { describeSetting, type SettingName, settingNames } from '#protocol/settings';
import { parseJsonText } from '#runtime/json-text';
import { readTextFile } from '#runtime/text-file';
import { writePrivateFile } from '#runtime/write-file';

export type StoredSettings = Partial<Record<SettingName, unknown>>;

const MAX_FILE_MEGABYTES = 1;

/** Secrets have a file of their own, so that `settings.json` can be shown to others. */
export const fileOf = (home: string, secret: boolean): string => join(home, secret ? 'secrets.json' : 'settings.json');

const plain = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');

/** The setting that a person means by `base-url`, `BaseURL` or `base_url`. */
export function settingNamed(name: string, where = ''): SettingName {
  const found = settingNames.find((candidate) => plain(candidate) === plain(name));
  if (found) return found;
  throw new SaysoError('usage', `There is no setting "${name.slice(0, 100)}"${where}. \`sayso config\` lists them.`);
}

function readFile(path: string): [SettingName, unknown][] {
  const content = (existsSync(path) ? parseJsonText(readTextFile(path, MAX_FILE_MEGABYTES), path) : undefined) ?? {};
  if (typeof content !== 'object' || Array.isArray(content)) {
    throw new SaysoError('usage', `${path} must hold one JSON object, such as {"language": "en"}.`);
  }
  return Object.entries(content).map(([name, value]) => [settingNamed(name, `, which ${path} names`), value]);
}

export function readStored(home: string): StoredSettings {
  const entries = [false, true].flatMap((secret) => readFile(fileOf(home, secret)));
  return Object.fromEntries(entries.filter(([, value]) => value !== null && value !== ''));
}

export function writeStored(home: string, stored: StoredSettings): void {
  for (const secret of [true, false]) {
    const names = settingNames.filter((name) => describeSetting(name).secret === secret);
    const content = Object.fromEntries(names.map((name) => [name, stored[name]]));
    writePrivateFile(fileOf(home, secret), `${JSON.stringify(content, null, 2)}\n`);
  }
}
