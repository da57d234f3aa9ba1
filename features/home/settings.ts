import { httpUrl, type SettingsOf, text } from '#protocol/setting-types';

export const settings = {
  homeAssistantUrl: httpUrl.optional().meta({ description: 'The address of Home Assistant.' }),
  homeAssistantToken: text.optional().meta({
    secret: true,
    keyFor: 'homeAssistantUrl',
    description: "A long-lived access token of one of Home Assistant's administrators.",
  }),
};

declare module '#protocol/settings' {
  interface FeatureSettings extends SettingsOf<typeof settings> {}
}
