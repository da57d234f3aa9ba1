import { z } from 'zod';

/**
 * A backup is a .tar.gz of `manifest.json`, then `database/TABLE/N.json`, then `home/PATH`, then `end`, which holds the
 * number of entries before it. Every later version must go on reading this.
 */
export const FORMAT = 1;
export const MANIFEST = 'manifest.json';
export const END = 'end';

export const manifestSchema = z.object({
  format: z.literal(FORMAT),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(z.object({ name: z.string(), last: z.string() })),
});
export type Manifest = z.infer<typeof manifestSchema>;
