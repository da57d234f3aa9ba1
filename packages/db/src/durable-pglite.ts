import { existsSync, fsyncSync, readFileSync, writeFileSync } from 'node:fs';
import { mkdir, open, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { type Extension, PGlite } from '@electric-sql/pglite';
import { vector } from '@electric-sql/pglite-pgvector';
import { packagePath } from '#runtime/package-path';

interface NodeFsModule {
  NODEFS: { stream_ops: { fsync?(stream: { nfd: number }): number }; tryFSOperation(operation: () => void): void };
}

/** PGlite's file system has no fsync. This gives it one before Postgres starts, so that recovery syncs too. */
const realFsync: Extension = {
  name: 'fsync',
  setup: async (_pg, options) => {
    const install = ({ NODEFS }: NodeFsModule): void => {
      NODEFS.stream_ops.fsync = (stream) => {
        NODEFS.tryFSOperation(() => fsyncSync(stream.nfd));
        return 0;
      };
    };
    return { emscriptenOpts: { ...options, preRun: [...options.preRun, install] } };
  },
};

const SETTINGS = ['fsync=on', 'wal_sync_method=fsync', 'shared_buffers=32MB', 'max_wal_size=128MB', 'timezone=UTC'];

/** One large chunk, because joining a thousand small ones would take longer than inflating them. */
const emptyCluster = (): Blob =>
  new Blob([gunzipSync(readFileSync(packagePath('dist/empty-cluster.tar.gz')), { chunkSize: 32 * 1024 * 1024 })]);

async function sync(path: string): Promise<void> {
  const file = await open(path);
  await file.sync().finally(() => file.close());
}

/**
 * Opens the database in `dir`, whose lock the caller holds, so that a commit is on the disk when it returns.
 * A new one is unpacked from the empty cluster that the build made, which is several times quicker than initdb.
 */
export async function openDurablePglite(dir: string): Promise<PGlite> {
  // This marker outlives a creation that was interrupted. Nothing was committed then, so it starts over.
  const creating = `${dir}.creating`;
  const isNew = !existsSync(dir) || existsSync(creating);
  if (isNew) {
    writeFileSync(creating, '', { flush: true });
    await rm(dir, { recursive: true, force: true });
    await mkdir(dir, { mode: 0o700 });
  } else if (!existsSync(join(dir, 'PG_VERSION'))) {
    throw new Error(`${dir} holds no database`);
  }
  const pglite = await PGlite.create(dir, {
    extensions: { vector, realFsync },
    startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== '-F'), ...SETTINGS.flatMap((s) => ['-c', s])],
    loadDataDir: isNew ? emptyCluster() : undefined,
  });
  if (isNew) {
    const files = ['.', ...(await readdir(dir, { recursive: true }))];
    // In batches, to stay under a low limit of open files.
    while (files.length > 0) await Promise.all(files.splice(0, 64).map((file) => sync(join(dir, file))));
    await rm(creating);
    await sync(dirname(dir));
  }
  return pglite;
}
