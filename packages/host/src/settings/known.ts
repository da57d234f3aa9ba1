import type { z } from 'zod';
import { usageError } from '#protocol/index';
import type { SettingMeta } from '#protocol/setting-types';
import { type SettingName, settingsSchema } from '#protocol/settings';

const plain = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');

/** The settings that exist, with those of the features. */
export function knownSettings(ofFeatures: z.ZodRawShape[]) {
  const schemas: Record<SettingName, z.ZodType> = Object.assign({}, settingsSchema.shape, ...ofFeatures);
  const settingNames = Object.keys(schemas) as SettingName[];
  const metaOf = (name: SettingName): SettingMeta => schemas[name].meta() as unknown as SettingMeta;
  return {
    settingNames,
    schemaOf: (name: SettingName) => schemas[name],
    describeSetting(name: SettingName) {
      const { env, secret = false, description } = metaOf(name);
      return { env: env ?? `SAYSO_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`, secret, description };
    },
    /** The setting that a person means by `base-url`, `BaseURL` or `base_url`. */
    settingNamed(name: string, where = ''): SettingName {
      const found = settingNames.find((candidate) => plain(candidate) === plain(name));
      if (found) return found;
      throw usageError(`There is no setting "${name.slice(0, 100)}"${where}. \`sayso config\` lists them.`);
    },
    /** Each key, with the setting that names its server. */
    keyPairs: settingNames
      .filter((key) => metaOf(key).keyFor)
      .map((key) => [key, metaOf(key).keyFor as SettingName] as const),
  };
}

export type KnownSettings = ReturnType<typeof knownSettings>;
