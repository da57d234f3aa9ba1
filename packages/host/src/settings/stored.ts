import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type SettingName, usageError } from '#protocol/index';
import { writeEdited } from '#runtime/edit-files';
import { withJsonField } from '#runtime/json-edit';
import { parseJsonText } from '#runtime/json-text';
import { readTextFile } from '#runtime/text-file';
import type { KnownSettings } from './known.ts';

export type StoredSettings = Partial<Record<SettingName, unknown>>;

const MAX_FILE_MEGABYTES = 1;

/** Secrets have a file of their own, so that `settings.json` can be shown to others. */
export const fileOf = (home: string, secret: boolean): string => join(home, secret ? 'secrets.json' : 'settings.json');

/** `written` is the name as the file spells it. */
function readFile({ settingNamed }: KnownSettings, path: string) {
  const text = existsSync(path) ? readTextFile(path, MAX_FILE_MEGABYTES) : '';
  const content = parseJsonText(text, path) ?? {};
  if (typeof content !== 'object' || Array.isArray(content)) {
    throw usageError(`${path} must hold one JSON object, such as {"language": "en"}.`);
  }
  const fields = Object.entries(content).map(([written, value]) => {
    return { name: settingNamed(written, `, which ${path} names`), written, value };
  });
  return { text, fields };
}

export function readStored(known: KnownSettings, home: string): StoredSettings {
  const fields = [false, true].flatMap((secret) => readFile(known, fileOf(home, secret)).fields);
  const given = fields.filter(({ value }) => value !== null && value !== '');
  return Object.fromEntries(given.map(({ name, value }) => [name, value]));
}

/** Edits only the fields that differ, so that the user's comments and spellings stay. The caller holds the edit lock. */
export function writeStored(known: KnownSettings, home: string, stored: StoredSettings): void {
  const { describeSetting, settingNames } = known;
  for (const secret of [true, false]) {
    const path = fileOf(home, secret);
    const { text, fields } = readFile(known, path);
    const wanted = (name: SettingName): unknown => (describeSetting(name).secret === secret ? stored[name] : undefined);
    let edited = text.trim() && text.trim() !== 'null' ? text : '{}';
    for (const { name, written, value } of fields) {
      if (JSON.stringify(value) !== JSON.stringify(wanted(name)))
        edited = withJsonField(edited, [written], wanted(name));
    }
    for (const name of settingNames) {
      const isNew = wanted(name) !== undefined && !fields.some((field) => field.name === name);
      if (isNew) edited = withJsonField(edited, [name], wanted(name));
    }
    if (edited !== text) writeEdited(path, edited);
  }
}
