import { open, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { tryOr, usageError } from '#protocol/index';
import { removeAtExit } from '#runtime/remove-at-exit';

const MAX_PIPED_BYTES = 512 * 2 ** 20;
const SPOOL = /^\.import-(\d+)\.tmp$/;

/**
 * An import reads its input twice, so what is piped in is lent to `work` as a private file in the home. It is checked as it
 * arrives, and the first bad line or a limit ends it.
 */
export async function withSpooled<T>(
  { home, input, timeZone }: { home: string; input: AsyncIterable<Buffer>; timeZone: string },
  work: (path: string) => Promise<T>,
): Promise<T> {
  // A host that only tidies up has no need of the parsers.
  const { entriesIn } = await import('./read.ts');
  const path = join(home, `.import-${process.pid}.tmp`);
  const callOff = removeAtExit(path);
  const file = await open(path, 'w', 0o600);
  async function* copied(): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of input) {
      bytes += chunk.length;
      if (bytes > MAX_PIPED_BYTES) {
        throw usageError(`The input is over ${MAX_PIPED_BYTES / 2 ** 20} MB. Save it as a file, and import that.`);
      }
      await file.appendFile(chunk);
      yield chunk;
    }
  }
  try {
    for await (const _entry of entriesIn(copied(), { name: 'The input', timeZone }));
    return await work(path);
  } finally {
    await file.close();
    await rm(path, { force: true });
    callOff();
  }
}

/** A command that was killed outright could not remove its own. */
export async function removeAbandonedSpools(home: string): Promise<void> {
  for (const name of await readdir(home)) {
    const pid = SPOOL.exec(name)?.[1];
    if (pid && !tryOr(() => process.kill(Number(pid), 0))) await rm(join(home, name), { force: true });
  }
}
