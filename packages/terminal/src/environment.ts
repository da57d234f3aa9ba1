import { resolve } from 'node:path';
import type { Installation } from '#host/installation';
import { defaultModelsDir } from '#models/files';
import type { EffectiveSettings, Overrides } from '#protocol/index';
import { openHome } from '#runtime/home';
import type { GlobalFlags } from './options.ts';

export interface Environment {
  installation: Installation;
  home: string;
  modelsDir: string;
  overrides: Overrides;
  settings: EffectiveSettings;
}

/** This command's home and settings. An invalid setting is a usage error that names it. */
export function readEnvironment({ installation, ...flags }: GlobalFlags): Environment {
  const home = openHome();
  const overrides = installation.overridesFrom(process.env, flags);
  return {
    installation,
    home,
    modelsDir: resolve(defaultModelsDir()),
    overrides,
    settings: installation.readSettings(home, overrides),
  };
}
