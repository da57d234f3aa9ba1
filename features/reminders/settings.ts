import { httpUrl, type SettingsOf, text } from '#protocol/setting-types';

export const settings = {
  webhookUrl: httpUrl
    .refine((url) => !/^\w+:\/\/[^/]*@/.test(url), 'expected an address with no password; a token goes in webhookToken')
    .optional()
    .meta({ secret: true, description: 'Where reminders and timers are posted, such as an ntfy topic.' }),
  webhookToken: text
    .optional()
    .meta({ secret: true, keyFor: 'webhookUrl', description: "That webhook's bearer token." }),
};

declare module '#protocol/settings' {
  interface FeatureSettings extends SettingsOf<typeof settings> {}
}
