import { z } from 'zod';

/** Offered only on the private socket. */
const localMethods = {
  'local.backup.create': {
    about: "Write the home and its database to a new file, by default in the home's `backups` folder.",
    params: z.object({ path: z.string().optional() }),
    result: z.object({ path: z.string(), bytes: z.number(), warnings: z.array(z.string()) }),
  },
} as const;

export const protocol = { localMethods } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    backup: typeof protocol;
  }
}
