import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { createClient } from '#client/client';
import { type Overrides, refuse } from '#protocol/index';
import { openHome, ownerPaths, pathsOfOwner } from '#runtime/home';
import { tryFileLock, type Unlock } from '#runtime/lock';
import { pollUntil } from '#runtime/promises';
import { type GlobalFlags, interruptSignal, localTime, note, print, showProgress } from '#terminal/index';
import { toSocket } from '#terminal/reach-owner';
import { checkBackup } from '../read.ts';
import { type Restored, type Restoring, restoreBackup } from '../restore.ts';
import { storedDatabaseUrl } from '../secrets.ts';

const POLLS_BEFORE_NOTICE = 12;

/** Asks a background host to stop. `sayso serve` is the user's to stop, since nothing would start it again. */
async function makeWay(socket: string, overrides: Overrides): Promise<void> {
  const client = createClient({ connect: toSocket(socket, { overrides, serves: true }), retries: 0 });
  const status = await client.call('local.status', {}).catch(() => undefined);
  client.close();
  if (status?.url) {
    refuse(`Sayso is serving this home (process ${status.pid}). Run \`sayso stop\`, then restore again.`);
  }
}

/** Runs `work` while the home has no host, for this database or for any other that it has used. */
async function withHomeVacated<T>(
  { home, databaseUrl, signal }: Restoring,
  overrides: Overrides,
  work: () => Promise<T>,
): Promise<T> {
  const found = readdirSync(home).filter((name) => /^host(-\w+)?\.lock$/.test(name));
  const locks = [ownerPaths(home).lock, ownerPaths(home, databaseUrl).lock, ...found];
  const unlocks: Unlock[] = [];
  let polls = 0;
  try {
    for (const name of [...new Set(locks.map((lock) => basename(lock, '.lock')))].sort()) {
      const { lock, socket } = pathsOfOwner(home, name);
      const take = async (): Promise<Unlock | undefined> => {
        if (++polls === POLLS_BEFORE_NOTICE) note('Waiting for earlier requests in this home to end.');
        return tryFileLock(lock) ?? makeWay(socket, overrides).then(() => undefined);
      };
      unlocks.push(await pollUntil(take, signal));
    }
    return await work();
  } finally {
    for (const unlock of unlocks) unlock();
  }
}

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
