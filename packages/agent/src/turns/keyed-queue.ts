/** Runs work with the same key one piece at a time, in the order given. Work with no key queues under every key. */
export function createKeyedQueue(): <T>(key: string | undefined, work: () => Promise<T>) => Promise<T> {
  const lastOf = new Map<string, Promise<unknown>>();
  let lastOfAll: Promise<unknown> = Promise.resolve();

  return (key, work) => {
    const before = key === undefined ? Promise.all([lastOfAll, ...lastOf.values()]) : (lastOf.get(key) ?? lastOfAll);
    const result = before.then(work);
    const done = result.catch(() => {});
    if (key === undefined) {
      lastOf.clear();
      lastOfAll = done.then(() => {});
    } else {
      lastOf.set(key, done);
      void done.then(() => lastOf.get(key) === done && lastOf.delete(key));
    }
    return result;
  };
}
