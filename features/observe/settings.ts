import { z } from 'zod';
import { httpUrl, oneOf, type SettingsOf, text } from '#protocol/setting-types';

export const settings = {
  metrics: oneOf(z.enum(['on', 'off']))
    .default('off')
    .meta({ description: '`on` serves Prometheus metrics at `/metrics`.' }),
  tracesUrl: httpUrl
    .refine((url) => !/^\w+:\/\/[^/]*@/.test(url), 'expected an address with no password; one goes in tracesHeaders')
    .optional()
    .meta({ description: "An OpenTelemetry collector's OTLP/HTTP address, such as http://127.0.0.1:4318." }),
  tracesHeaders: text
    .regex(/^[\w-]+=[ -+\--~]+(,\s*[\w-]+=[ -+\--~]+)*$/, 'expected NAME=VALUE pairs, with commas between')
    .optional()
    .meta({
      secret: true,
      keyFor: 'tracesUrl',
      description: "That collector's headers, as `NAME=VALUE` with commas between.",
    }),
};

declare module '#protocol/settings' {
  interface FeatureSettings extends SettingsOf<typeof settings> {}
}
