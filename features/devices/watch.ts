import type { AskingDevice } from '#protocol/index';

type Watched = Pick<AskingDevice, 'id' | 'talkOnly'>;

/** Another host's notice of a revocation can be lost, and a restore sends none. */
const RECHECK_MS = 5000;

export type RevocationWatch = ReturnType<typeof watchRevocations>;

/** `stillPaired` returns the devices among the ids that are. It is called only while some device is watched. */
export function watchRevocations(stillPaired: (ids: string[]) => Promise<Watched[]>) {
  const watchers = new Set<Watched & { onRevoked(isPaired: boolean): void }>();
  let timer: NodeJS.Timeout | undefined;
  let closed = false;

  function checkLater(): void {
    if (timer || closed || watchers.size === 0) return;
    timer = setTimeout(async () => {
      await check();
      timer = undefined;
      checkLater();
    }, RECHECK_MS).unref();
  }

  async function check(): Promise<void> {
    const asked = [...watchers];
    if (asked.length === 0) return;
    const ids = [...new Set(asked.map(({ id }) => id))];
    const found = await stillPaired(ids).catch(() => undefined);
    const kinds = new Map(found?.map(({ id, talkOnly }) => [id, talkOnly]));
    for (const watcher of found ? asked : [])
      if (kinds.get(watcher.id) !== watcher.talkOnly && watchers.delete(watcher))
        watcher.onRevoked(kinds.has(watcher.id));
  }

  return {
    /** Looks now. While the database is out of reach, nobody counts as revoked. */
    check,
    /** Calls back once if the device is revoked, or becomes talk-only. Returns the way to stop watching. */
    watch({ id, talkOnly }: Watched, onRevoked: (isPaired: boolean) => void) {
      const watcher = { id, talkOnly, onRevoked };
      watchers.add(watcher);
      checkLater();
      return () => void watchers.delete(watcher);
    },
    close() {
      closed = true;
      clearTimeout(timer);
    },
  };
}
