/** Another host's notice of a revocation can be lost, and a restore sends none. */
const RECHECK_MS = 5000;

export type RevocationWatch = ReturnType<typeof watchRevocations>;

/** `stillPaired` returns those of the ids that are. It is called only while some device is watched. */
export function watchRevocations(stillPaired: (ids: string[]) => Promise<string[]>) {
  const watchers = new Set<{ id: string; onRevoked(): void }>();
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
    const paired = new Set(await stillPaired(ids).catch(() => ids));
    for (const watcher of asked) if (!paired.has(watcher.id) && watchers.delete(watcher)) watcher.onRevoked();
  }

  return {
    /** Looks now. While the database is out of reach, nobody counts as revoked. */
    check,
    /** Calls back once if the device is revoked. Returns the way to stop watching. */
    watch(id: string, onRevoked: () => void) {
      const watcher = { id, onRevoked };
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
