import { resolve } from 'node:path';
import { type EffectiveSettings, overridesFrom, readSettings } from '#host/settings/settings';
import { defaultModelsDir } from '#models/files';
import type { Overrides } from '#protocol/settings';
import { openHome } from '#runtime/home';

export interface Environment {
  home: string;
  modelsDir: string;
  overrides: Overrides;
  settings: EffectiveSettings;
}

/** This command's home and settings. An invalid setting is a usage error that names it. */
export function readEnvironment(flags: object): Environment {
  const home = openHome();
  const overrides = overridesFrom(process.env, { ...flags });
  return { home, modelsDir: resolve(defaultModelsDir()), overrides, settings: readSettings(home, overrides) };
}
