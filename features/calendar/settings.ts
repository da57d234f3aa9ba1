import { type SettingsOf, text } from '#protocol/setting-types';

export const settings = {
  defaultCalendar: text
    .optional()
    .meta({ description: 'The calendar that new events go to. Unset, it is the first that can be changed.' }),
};

declare module '#protocol/settings' {
  interface FeatureSettings extends SettingsOf<typeof settings> {}
}
