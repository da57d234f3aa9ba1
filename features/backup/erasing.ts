import { existsSync, readFileSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Needs } from '#agent/index';
import { quietWork } from '#agent/turns/quiet-work';
import { countForgettings } from '#features/memory/index';
import { tryOr } from '#protocol/index';
import { log, logFailure } from '#runtime/log';
import { createQueue } from '#runtime/promises';
import { writePrivateFile } from '#runtime/write-file';
import { allForgotten, keepForgotten } from './forgotten.ts';
import { automaticBackups, BACKUPS, isAutomatic, namesInBackups } from './places.ts';

const QUIET_MS = 2000;
/** A host that is told to stop goes on with the backups for this long, and leaves the rest to the next. */
const GRACE_MS = 15_000;
/** If this file is lost, the only cost is that each backup is searched again. */
const PROGRESS = 'cache/erased-backups.json';

/** By a backup's name: the file that was last seen, and the acts of forgetting that have been done in it. */
const progressSchema = z.record(
  z.string(),
  z.object({ file: z.string(), done: z.array(z.string()), failed: z.boolean() }),
);
type Progress = z.infer<typeof progressSchema>;

function readProgress(home: string): Progress {
  return tryOr(() => progressSchema.parse(JSON.parse(readFileSync(join(home, PROGRESS), 'utf8'))), {});
}

const identityOf = (path: string): Promise<string> =>
  stat(path).then(
    ({ ino, size }) => `${ino} ${size}`,
    () => '',
  );

/** Takes forgotten text out of the backups that Sayso made by itself. `inTurn` queues the users of the scratch folder. */
export function createErasing(
  host: Needs<'db' | 'home' | 'running' | 'dataHooks'>,
  inTurn: ReturnType<typeof createQueue>,
) {
  const { db, home, running, dataHooks } = host;
  const inOrder = createQueue();
  let noted = 0;

  async function eraseFrom(path: string, signal: AbortSignal): Promise<void> {
    const all = await allForgotten(home, db);
    const known = readProgress(home)[basename(path)];
    let done: string[] = known?.file === (await identityOf(path)) ? known.done : [];
    const forgettings = all.filter(({ id }) => !done.includes(id));
    if (forgettings.length === 0) return;
    let failed = false;
    try {
      await (await import('./rewrite.ts')).rewriteBackup({ home, dataHooks, path, forgettings, signal });
      done = all.map(({ id }) => id);
    } catch (error) {
      signal.throwIfAborted();
      failed = true;
      log.error('forgotten text could not be erased from a backup, which is unchanged', { error });
    }
    const entry = { file: await identityOf(path), done, failed };
    writePrivateFile(join(home, PROGRESS), JSON.stringify({ ...readProgress(home), [basename(path)]: entry }));
  }

  const rewriting = quietWork({
    running,
    quietMs: QUIET_MS,
    async work(signal) {
      for (const path of await automaticBackups(home)) await inTurn(() => eraseFrom(path, signal));
    },
  });

  async function note(): Promise<void> {
    const count = await countForgettings(db);
    if (count === noted) return;
    await keepForgotten(home, db);
    noted = count;
    if ((await automaticBackups(home)).length > 0) rewriting.want();
  }

  const check = (): Promise<void> => inOrder(note).catch(logFailure('noting what was forgotten failed'));

  return {
    /** Notes in the home whatever has been forgotten, and has the backups rewritten when the host is quiet. */
    check: () => void check(),
    /** Rewrites them without waiting. */
    now: rewriting.now,
    /** The names of what Sayso keeps in `backups/` and cannot erase from. */
    async outOfReach() {
      const { readManifest } = await import('./read.ts');
      const progress = readProgress(home);
      const names = await namesInBackups(home);
      // A restore sets aside a database that is too damaged to open.
      const found = names.filter((name) => isAutomatic(name) && existsSync(join(home, BACKUPS, name, 'db')));
      for (const path of await automaticBackups(home)) {
        const isReadable = await readManifest(path).then(Boolean, () => false);
        if (!isReadable || progress[basename(path)]?.failed) found.push(basename(path));
      }
      return found;
    },
    isBusy: rewriting.isWanted,
    async close() {
      await check();
      if (rewriting.isWanted()) await Promise.race([rewriting.now(), sleep(GRACE_MS, undefined, { ref: false })]);
      await rewriting.close();
    },
  };
}
