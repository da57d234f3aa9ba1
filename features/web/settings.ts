import { z } from 'zod';
import { httpUrl, oneOf, type SettingsOf, text } from '#protocol/setting-types';

export const settings = {
  units: oneOf(z.enum(['metric', 'imperial']))
    .default('metric')
    .meta({ description: '`metric` or `imperial` weather.' }),
  weatherUrl: httpUrl
    .default('https://api.open-meteo.com')
    .meta({ description: 'The Open-Meteo server for forecasts.' }),
  geocodingUrl: httpUrl
    .default('https://geocoding-api.open-meteo.com')
    .meta({ description: 'The Open-Meteo server for place names.' }),
  searxngUrl: httpUrl.optional().meta({ description: 'A SearXNG server, for web search.' }),
  braveKey: text
    .optional()
    .meta({ secret: true, keyFor: 'braveUrl', description: 'A Brave Search key, for web search without SearXNG.' }),
  braveUrl: httpUrl.optional().meta({ description: "A server in place of Brave's own." }),
  privatePages: text
    .optional()
    .meta({ description: 'Private hosts whose pages may be read: "wiki.lan, 192.168.1.0/24".' }),
};

declare module '#protocol/settings' {
  interface FeatureSettings extends SettingsOf<typeof settings> {}
}
