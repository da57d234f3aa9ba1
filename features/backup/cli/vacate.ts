import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { createClient } from '#client/client';
import { refuse } from '#protocol/index';
import type { Overrides } from '#protocol/settings';
import { ownerPaths, pathsOfOwner } from '#runtime/home';
import { tryFileLock, type Unlock } from '#runtime/lock';
import { pollUntil } from '#runtime/promises';
import { note } from '#terminal/output';
import { toSocket } from '#terminal/reach-owner';
import type { Restoring } from '../restore.ts';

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
export async function withHomeVacated<T>(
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
