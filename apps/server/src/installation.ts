import { type Installation, installationOf } from '#host/installation';
import { FEATURES } from './features.ts';

export const installation: Installation = installationOf(FEATURES);

export const { describeSetting, overridesFrom, readSettings, saveSettings, settingNamed, showSettings, withChanges } =
  installation;
