import {
  type EffectiveSettings,
  type Overrides,
  type SettingName,
  type Settings,
  type ShownSetting,
  usageError,
} from '#protocol/index';
import { parseOr } from '#protocol/parse';
import { whileEditing } from '#runtime/edit-files';
import type { KnownSettings } from './known.ts';
import { fileOf, readStored, type StoredSettings, writeStored } from './stored.ts';
import { requireUsable } from './usable.ts';

export type Changes = Record<string, string | null>;

const originOf = (url: unknown): unknown => (URL.canParse(String(url)) ? new URL(String(url)).origin : url);

export function settingsAccess(known: KnownSettings) {
  const { settingNames, schemaOf, describeSetting, settingNamed, keyPairs } = known;

  function overridesFrom(env: NodeJS.ProcessEnv, flags: Record<string, unknown> = {}): Overrides {
    const given = (read: (name: SettingName) => unknown): Record<string, string> =>
      Object.fromEntries(settingNames.flatMap((name) => (read(name) ? [[name, String(read(name))]] : [])));
    return {
      environment: given((name) => env[describeSetting(name).env]?.trim()),
      flags: given((name) => flags[name]),
      // An unusable TZ leaves the system with no zone at all.
      systemTimeZone: Intl.DateTimeFormat().resolvedOptions().timeZone?.replace('Etc/Unknown', 'UTC') ?? 'UTC',
    };
  }

  function checked(name: SettingName, value: unknown, origin: string): unknown {
    const shown = describeSetting(name).secret ? '' : ` ${JSON.stringify(value)}`;
    return parseOr(schemaOf(name), typeof value === 'string' ? value.trim() : value, (problem) =>
      usageError(`The value${shown} of ${origin} is invalid: ${problem}.`),
    );
  }

  function resolve(home: string, stored: StoredSettings, { flags, environment }: Overrides) {
    const usable = { ...stored };
    for (const [key, server] of keyPairs) {
      if (originOf(flags[server] ?? environment[server] ?? stored[server]) !== originOf(stored[server]))
        delete usable[key];
    }
    return settingNames.map((name) => {
      const { env, secret } = describeSetting(name);
      const layers: [ShownSetting['source'], unknown, string][] = [
        ['flag', flags[name], `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`],
        ['environment', environment[name], env],
        ['file', usable[name], `"${name}" in ${fileOf(home, secret)}`],
      ];
      const [source, value, origin] = layers.find(([, given]) => given !== undefined) ?? [
        'default' as const,
        undefined,
        name,
      ];
      return { name, source, value: checked(name, value, origin) };
    });
  }

  /** A flag wins over the environment, and the environment over the files in the home. */
  function readSettings(home: string, overrides: Overrides, stored = readStored(known, home)): EffectiveSettings {
    const values = resolve(home, stored, overrides).map(({ name, value }) => [name, value]);
    const settings = Object.fromEntries(values) as Settings;
    return { ...settings, timeZone: settings.timeZone ?? overrides.systemTimeZone };
  }

  function showSettings(home: string, overrides: Overrides): ShownSetting[] {
    return resolve(home, readStored(known, home), overrides).map(({ name, source, value }) => {
      const about = describeSetting(name);
      const inForce = (value as string | number | undefined) ?? (name === 'timeZone' ? overrides.systemTimeZone : null);
      return { name, value: about.secret ? null : inForce, source, ...about };
    });
  }

  /** What would be stored after these changes. Moving to another server drops the key of the old one. */
  function withChanges(home: string, overrides: Overrides, changes: Changes): StoredSettings {
    const before = readStored(known, home);
    const changed: StoredSettings = Object.fromEntries(
      Object.entries(changes).map(([given, value]) => {
        const name = settingNamed(given);
        return [name, value?.trim() ? checked(name, value, name) : undefined];
      }),
    );
    const after = { ...before, ...changed };
    requireUsable(changed, { ...after, ...overrides.environment, ...overrides.flags });
    for (const [key, server] of keyPairs) {
      if (changed[key] && !(server in changed)) after[server] = overrides.environment[server] ?? before[server];
      else if (!changed[key] && originOf(after[server]) !== originOf(before[server])) delete after[key];
    }
    return after;
  }

  /** Returns the keys that were removed with their old server. */
  function saveSettings(home: string, overrides: Overrides, changes: Changes): SettingName[] {
    return whileEditing(home, () => {
      const [before, after] = [readStored(known, home), withChanges(home, overrides, changes)];
      writeStored(known, home, after);
      return keyPairs.map(([key]) => key).filter((key) => key in before && !(key in after));
    });
  }

  return { overridesFrom, readSettings, showSettings, withChanges, saveSettings };
}
