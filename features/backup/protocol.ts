import { z } from 'zod';
import { method } from '#protocol/method';

const localMethods = {
  'local.backup.create': method(
    "Write the home and its database to a new file, by default in the home's `backups` folder.",
    { path: z.string().optional() },
    { path: z.string(), bytes: z.number(), warnings: z.array(z.string()) },
  ),
};

export const protocol = { localMethods } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    backup: typeof protocol;
  }
}
