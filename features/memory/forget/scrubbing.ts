import type { Needs } from '#agent/index';
import { type QuietWork, quietWork } from '#agent/turns/quiet-work';
import { untilAborted } from '#runtime/promises';
import { hasUnscrubbed, scrub } from './scrub.ts';

const SMALL_QUIET_MS = 2000;
/** A turn that starts while a large table is rewritten has to wait, so the conversation must seem to be over. */
const LARGE_QUIET_MS = 15_000;
const RETRY_MS = { first: 5000, longest: 600_000 };

/** Takes erased text out of the database's files, between turns. `now` does the small tables, and leaves the rest to follow. */
export function createScrubbing({ db, running, whenQuiet }: Needs<'db' | 'running' | 'whenQuiet'>): QuietWork {
  const progress = new Map<string, string>();
  let retry: NodeJS.Timeout | undefined;
  let retryMs = RETRY_MS.first;

  async function work(onlySmall: boolean, signal: AbortSignal): Promise<void> {
    clearTimeout(retry);
    if (!(await hasUnscrubbed(db))) return;
    const outcome = await scrub(db, { onlySmall, progress, signal });
    if (outcome === 'large') large.want();
    // The host may exit meanwhile, because the next one resumes the work.
    if (outcome === 'in-use') retry = setTimeout(small.want, retryMs).unref();
    retryMs = outcome === 'in-use' ? Math.min(retryMs * 2, RETRY_MS.longest) : RETRY_MS.first;
  }
  const small = quietWork({ running, quietMs: SMALL_QUIET_MS, work: (signal) => work(true, signal) });
  const large = quietWork({
    running,
    quietMs: LARGE_QUIET_MS,
    work: (signal) => untilAborted(whenQuiet(), signal).then(() => work(false, signal)),
  });

  return {
    want: small.want,
    now: small.now,
    interrupt() {
      small.interrupt();
      large.interrupt();
    },
    isWanted: () => small.isWanted() || large.isWanted(),
    async close() {
      await large.close();
      if (small.isWanted()) await small.now();
      await small.close();
      clearTimeout(retry);
    },
  };
}
