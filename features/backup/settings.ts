import { type SettingsOf, wholeNumber } from '#protocol/setting-types';

export const settings = {
  retentionDays: wholeNumber(1, 36_500)
    .optional()
    .meta({ description: 'Erase the text of history, and automatic backups, after this many days. Unset keeps all.' }),
};

declare module '#protocol/settings' {
  interface FeatureSettings extends SettingsOf<typeof settings> {}
}
