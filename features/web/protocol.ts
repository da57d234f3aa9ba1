import { z } from 'zod';
import { method } from '#protocol/method';

const methods = {
  'weather.locate': method(
    'Look a place up as a forecast would, which sends its name to the place finder.',
    { place: z.string().trim().min(1).max(100), language: z.string().max(20).default('en') },
    { isKnown: z.boolean(), name: z.string().describe('With its region or country. Empty for coordinates.') },
  ),
};

export const protocol = { methods } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    web: typeof protocol;
  }
}
