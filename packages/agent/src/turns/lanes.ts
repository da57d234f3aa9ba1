/** Runs the work of each lane one piece at a time, in the order given. Work with no lane belongs to all of them. */
export function createLanes(): <T>(lane: string | undefined, work: () => Promise<T>) => Promise<T> {
  const lastOf = new Map<string, Promise<unknown>>();
  let lastOfAll: Promise<unknown> = Promise.resolve();

  return (lane, work) => {
    const before = lane === undefined ? Promise.all([lastOfAll, ...lastOf.values()]) : (lastOf.get(lane) ?? lastOfAll);
    const result = before.then(work);
    const done = result.catch(() => {});
    if (lane === undefined) {
      lastOf.clear();
      lastOfAll = done.then(() => {});
    } else {
      lastOf.set(lane, done);
      void done.then(() => lastOf.get(lane) === done && lastOf.delete(lane));
    }
    return result;
  };
}
