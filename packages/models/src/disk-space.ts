import { mkdir, statfs } from 'node:fs/promises';
import { SaysoError } from '#protocol/index';

/** Space that is kept free for the database, which may be on the same disk. */
const SPARE_BYTES = 200e6;

const gigabytes = (bytes: number): string => `${(bytes / 1e9).toFixed(1)} GB`;

/** Refuses work that would fill the disk, before any of it is done. */
export async function requireDiskSpace({
  dir,
  bytes,
  what,
}: {
  dir: string;
  bytes: number;
  what: string;
}): Promise<void> {
  await mkdir(dir, { recursive: true });
  const { bavail, bsize } = await statfs(dir);
  const [free, needed] = [bavail * bsize, bytes + SPARE_BYTES];
  if (free >= needed) return;
  throw new SaysoError(
    'model',
    `${what} needs ${gigabytes(needed)} in ${dir}, which has ${gigabytes(free)} free. Make room, or set SAYSO_MODELS to a folder on another disk.`,
  );
}
