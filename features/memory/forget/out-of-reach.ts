import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Needs } from '#agent/index';
import type { Db } from '#db/database';
import { say } from '../replies.ts';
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
  { turnIds, tools, language }: Erased & { language: string },
): Promise<string[]> {
  const builtin = host.toolbox.all().filter(({ kind }) => kind === 'builtin');
  const external = tools.filter((tool) => !builtin.some(({ name }) => name === tool));
  const isOnServer = !(await isEmbedded(tx));
  return [
    say(language, 'own_backups'),
    ...(await copiesOutOfReach(host)).map((name) => say(language, 'backup', { name })),
    (await wasSentToModel(host, tx, turnIds)) && say(language, 'model_service'),
    ...external.map((tool) => say(language, 'through_tool', { tool })),
    isOnServer && say(language, 'server_log'),
    isOnServer && existsSync(join(host.home, 'db')) && say(language, 'former_database'),
  ].filter((place) => place !== false);
}
