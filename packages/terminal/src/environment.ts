import { resolve } from 'node:path';
import { defaultModelsDir } from '#models/files';
import { openHome } from '#runtime/home';
import type { GlobalFlags } from './options.ts';

/** This command's home and settings. An invalid setting is a usage error that names it. */
export function readEnvironment({ installation, ...flags }: GlobalFlags) {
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

export type Environment = ReturnType<typeof readEnvironment>;
