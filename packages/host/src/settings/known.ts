import type { z } from 'zod';
import { usageError } from '#protocol/index';
import type { SettingMeta } from '#protocol/setting-types';
import { type SettingName, settingsSchema } from '#protocol/settings';

/** The settings that exist, with those of the features. */
export interface KnownSettings {
  settingNames: SettingName[];
  schemaOf(name: SettingName): z.ZodType;
  describeSetting(name: SettingName): { env: string; secret: boolean; description: string };
  /** The setting that a person means by `base-url`, `BaseURL` or `base_url`. */
  settingNamed(name: string, where?: string): SettingName;
  /** Each key, with the setting that names its server. */
  keyPairs: [key: SettingName, server: SettingName][];
}

const plain = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');

export function knownSettings(ofFeatures: z.ZodRawShape[]): KnownSettings {
  const schemas: Record<SettingName, z.ZodType> = Object.assign({}, settingsSchema.shape, ...ofFeatures);
  const settingNames = Object.keys(schemas) as SettingName[];
  const metaOf = (name: SettingName): SettingMeta => schemas[name].meta() as unknown as SettingMeta;
  return {
    settingNames,
    schemaOf: (name) => schemas[name],
    describeSetting(name) {
      const {
        env = `SAYSO_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`,
        secret = false,
        description,
      } = metaOf(name);
      return { env, secret, description };
    },
    settingNamed(name, where = '') {
      const found = settingNames.find((candidate) => plain(candidate) === plain(name));
      if (found) return found;
      throw usageError(`There is no setting "${name.slice(0, 100)}"${where}. \`sayso config\` lists them.`);
    },
    keyPairs: settingNames.filter((key) => metaOf(key).keyFor).map((key) => [key, metaOf(key).keyFor as SettingName]),
  };
}
