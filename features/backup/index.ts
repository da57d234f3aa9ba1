import { rm, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { defineFeature } from '#agent/index';
import { tryOr } from '#protocol/index';
import { createQueue } from '#runtime/promises';
import { createErasing } from './erasing.ts';
import { createExpiring } from './expiring.ts';
import { BACKUPS, backupPath, namesInBackups, SCRATCH } from './places.ts';
import { protocol } from './protocol.ts';

const EXPIRE_EVERY_MS = 6 * 3_600_000;

/** A process that was killed in a backup leaves text that may since have been forgotten. */
async function removeLeftovers(home: string): Promise<void> {
  const names = await namesInBackups(home);
  const partial = names.filter((name) => /^\..*\.tmp$/.test(name)).map((name) => join(BACKUPS, name));
  for (const name of [SCRATCH, ...partial]) await rm(join(home, name), { recursive: true, force: true });
}

async function destinationOf(home: string, given?: string): Promise<string> {
  if (given === undefined) return backupPath(join(home, BACKUPS), 'backup');
  const path = resolve(given);
  return (await stat(path).catch(() => undefined))?.isDirectory() ? backupPath(path, 'backup') : path;
}

export const feature = defineFeature({
  needs: ['db', 'home', 'events', 'running', 'settings', 'closing', 'usage', 'features', 'dataHooks', 'memory'],
  protocol,
  create(host) {
    const { home, events, settings } = host;
    const inTurn = createQueue();
    const expiring = createExpiring(host);
    const erasing = createErasing(host, inTurn);
    let backups = 0;

    function expire(): void {
      // Every command reports a settings file that cannot be read.
      if (tryOr(settings)?.retentionDays !== undefined) expiring.want();
    }
    const timer = setInterval(expire, EXPIRE_EVERY_MS).unref();
    const stopListening = events.listen((broadcast) => {
      if (!('event' in broadcast)) return;
      const { event } = broadcast;
      if (event.type === 'turn.accepted') expiring.interrupt();
      if (event.type === 'changed' && event.what === 'settings') expire();
      if (event.type === 'changed' && event.what === 'memory') erasing.check();
    });

    return {
      copies: { erase: erasing.now, outOfReach: erasing.outOfReach },
      handlers: () => ({
        'local.backup.create'({ path }) {
          backups++;
          return inTurn(async () => {
            const { backUpWhileRunning } = await import('./while-running.ts');
            return backUpWhileRunning(host, await destinationOf(home, path));
          }).finally(() => backups--);
        },
      }),
      start() {
        expire();
        erasing.check();
        return inTurn(() => removeLeftovers(home));
      },
      isBusy: () => backups > 0 || expiring.isWanted() || erasing.isBusy(),
      async close() {
        clearInterval(timer);
        stopListening();
        await erasing.close();
        await inTurn(expiring.close);
      },
    };
  },
});
