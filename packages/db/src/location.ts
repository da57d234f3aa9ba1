import { join } from 'node:path';

/** A Postgres server, or the folder of an embedded one. */
export type DatabaseLocation = { url: string } | { dir: string };

/** A home's database: the server at `url`, or the embedded one. */
export const databaseOf = (home: string, url?: string): DatabaseLocation => (url ? { url } : { dir: join(home, 'db') });
