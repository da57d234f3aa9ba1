import { z } from 'zod';
import { oneOf, type SettingsOf } from '#protocol/setting-types';

export const settings = {
  learnFacts: oneOf(z.enum(['all', 'plain', 'off']))
    .default('all')
    .meta({ description: 'Facts that you say in passing: `all`, only `plain` ones that need no model, or `off`.' }),
};

declare module '#protocol/settings' {
  interface FeatureSettings extends SettingsOf<typeof settings> {}
}
