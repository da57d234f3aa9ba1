import type { SettingName, ShownSetting } from '#protocol/index';
import { openHome } from '#runtime/home';
import { describeSetting, overridesFrom, saveSettings, settingNamed, showSettings } from '#server/installation';
import { aside, type GlobalFlags, note, print, readPiped } from '#terminal/index';

const shownValue = ({ value, secret, source }: ShownSetting): string =>
  String(secret && source !== 'default' ? '(set)' : (value ?? ''));

export async function list(flags: GlobalFlags): Promise<void> {
  const home = openHome();
  if (!flags.json) aside(`Home: ${home}`);
  for (const setting of showSettings(home, overridesFrom(process.env))) {
    const source = { environment: `  (from ${setting.env})`, file: '  (stored)', flag: '', default: '' }[
      setting.source
    ];
    print(flags, setting, `${setting.name.padEnd(17)} ${shownValue(setting) || '-'}${source}`);
  }
}

export async function get(flags: GlobalFlags, given: string): Promise<void> {
  const name = settingNamed(given);
  for (const setting of showSettings(openHome(), overridesFrom(process.env))) {
    if (setting.name === name) print(flags, setting, shownValue(setting));
  }
}

function change(name: SettingName, value: string | null): void {
  const [home, overrides] = [openHome(), overridesFrom(process.env)];
  for (const key of saveSettings(home, overrides, { [name]: value })) {
    note(`The stored ${key} was for the old server, so it was removed. Set one for the new server if it needs it.`);
  }
  if (name in overrides.environment) note(`${describeSetting(name).env} is set, and wins over the stored value.`);
}

export async function set(_flags: GlobalFlags, name: string, value: string): Promise<void> {
  change(settingNamed(name), value === '-' ? await readPiped() : value);
}

export async function unset(_flags: GlobalFlags, name: string): Promise<void> {
  change(settingNamed(name), null);
}
