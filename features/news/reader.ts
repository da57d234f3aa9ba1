import type { Needs } from '#agent/index';
import { DEFAULT_LANGUAGE } from '#language/files';
import { refuse } from '#protocol/index';
import { startWorker, type WorkerHandle } from '#runtime/worker';
import type { FeedWorker } from './feed.worker.ts';
import type { Parsed } from './parse.ts';

const TIMEOUT_MS = 20_000;

/** Downloads a feed and parses it. A refusal names the cause, and quotes neither the server nor the address. */
export function createReader({ web, closing }: Needs<'web' | 'closing'>): (url: string) => Promise<Parsed> {
  // A large feed would hold up the audio, so it is parsed on a thread that lasts while any is being read.
  let worker: WorkerHandle<FeedWorker> | undefined;
  let reading = 0;
  return async (address) => {
    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    const signal = AbortSignal.any([closing, timeout]);
    reading++;
    try {
      const { bytes, type, url } = await web.download(new URL(address), { signal, language: DEFAULT_LANGUAGE });
      worker ??= startWorker<FeedWorker>('feed', undefined, { heapMegabytes: 512 });
      const parsed = await worker.call(
        'parse',
        { bytes, url, charset: type.params.get('charset') ?? undefined },
        { signal },
      );
      return parsed ?? refuse("There is no RSS or Atom feed at that address. Look for the site's link to its feed.");
    } catch (error) {
      if (timeout.aborted) refuse(`The feed was not read within ${TIMEOUT_MS / 1000} seconds. Try again later.`);
      throw error;
    } finally {
      if (--reading === 0) {
        void worker?.close();
        worker = undefined;
      }
    }
  };
}
