import { resolve } from 'node:path';
import { openHome } from '#runtime/home';
import { interruptSignal } from '#terminal/interrupt';
import type { GlobalFlags } from '#terminal/options';
import { localTime, print } from '#terminal/output';
import { showProgress } from '#terminal/progress';
import { checkBackup } from '../read.ts';
import { type Restored, restoreBackup } from '../restore.ts';
import { storedDatabaseUrl } from '../secrets.ts';
import { withHomeVacated } from './vacate.ts';

function remarks({ kept, tallies, skippedTables, forgottenSince }: Restored): string[] {
  return [
    kept.length > 0 && `What was here is kept in ${kept.join(' and ')}.`,
    ...tallies.map(({ count, say }) => count > 0 && say),
    skippedTables.length > 0 && `Left out, because they are not Sayso's tables: ${skippedTables.join(', ')}.`,
    forgottenSince > 0 && 'What this home has forgotten since then stays forgotten.',
    'Whatever was revoked after that time is back.',
  ].filter((remark) => remark !== false);
}

export async function restore(flags: GlobalFlags & { check?: boolean }, file: string): Promise<void> {
  const reading = { path: resolve(file), onProgress: showProgress, signal: interruptSignal() };
  const { createdAt } = await checkBackup(reading);
  if (flags.check) return print(flags, { whole: true, createdAt }, `The backup of ${localTime(createdAt)} is whole.`);

  // The other settings are about to be replaced, and may be a newer version's.
  const { overridesFrom, readSettings, loadDataHooks } = flags.installation;
  const home = openHome();
  const stored = storedDatabaseUrl(home);
  const given = overridesFrom({ SAYSO_DATABASE_URL: process.env.SAYSO_DATABASE_URL });
  const { databaseUrl } = readSettings(home, given, { databaseUrl: stored });
  const restoring = { ...reading, home, dataHooks: await loadDataHooks(), databaseUrl, storedDatabaseUrl: stored };
  const restored = await withHomeVacated(restoring, overridesFrom({}), () => restoreBackup(restoring));

  const { tallies, kept, ...loaded } = restored;
  const counts = Object.fromEntries(tallies.map(({ field, count }) => [field, count]));
  const into = databaseUrl ? 'the Postgres server' : 'the embedded database';
  print(
    flags,
    { createdAt, database: databaseUrl ? 'server' : 'embedded', ...loaded, ...counts, kept },
    [`Restored the backup of ${localTime(createdAt)} into ${home} and ${into}.`, ...remarks(restored)].join('\n'),
  );
}
