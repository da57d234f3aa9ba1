import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Needs } from '#agent/index';
import type { Db } from '#db/database';
import type { Erased } from './erase.ts';
import { isEmbedded } from './scrub.ts';

async function wasSentToModel({ settings }: Needs<'settings'>, tx: Db, turnIds: string[]): Promise<boolean> {
  const { model } = settings();
  const { rows } = await sql`
    select from turns where id = any (${turnIds}::uuid[]) and model_calls > 0
      and (${Boolean(model) && model !== 'local'} or exists (select from usage where served)) limit 1`.execute(tx);
  return rows.length > 0;
}

export const copiesOutOfReach = async ({ features }: Needs<'features'>): Promise<string[]> =>
  (await Promise.all(features.map(({ copies }) => copies?.outOfReach() ?? []))).flat();

/** The places that may hold what was erased and that Sayso cannot change, as words that follow "I can't reach". */
export async function outOfReach(
  host: Needs<'home' | 'settings' | 'toolbox' | 'features'>,
  tx: Db,
  { turnIds, tools }: Erased,
): Promise<string[]> {
  const builtin = host.toolbox.all().filter(({ kind }) => kind === 'builtin');
  const external = tools.filter((tool) => !builtin.some(({ name }) => name === tool));
  const isOnServer = !(await isEmbedded(tx));
  return [
    'backups and exports that you made yourself',
    ...(await copiesOutOfReach(host)).map((name) => `${name} in the backups folder`),
    (await wasSentToModel(host, tx, turnIds)) && 'what the model service was sent',
    ...external.map((tool) => `what went through the tool ${tool}`),
    isOnServer && "the Postgres server's own log and backups",
    isOnServer && existsSync(join(host.home, 'db')) && 'the embedded database that you used before',
  ].filter((place) => place !== false);
}
