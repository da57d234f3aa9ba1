import { z } from 'zod';
import { wholeNumber } from '#protocol/setting-types';

/** Offered only on the private socket. */
export const backupLocalMethods = {
  'local.backup.create': {
    about: "Write the home and its database to a new file, by default in the home's `backups` folder.",
    params: z.object({ path: z.string().optional() }),
    result: z.object({ path: z.string(), bytes: z.number(), warnings: z.array(z.string()) }),
  },
} as const;

export const backupSettings = {
  retentionDays: wholeNumber(1, 36_500)
    .optional()
    .meta({ description: 'Erase the text of history, and automatic backups, after this many days. Unset keeps all.' }),
};
