/** The texts of this many of the newest messages are searched, however long that takes. */
export const FIRST_TEXTS = 1000;
/** A server with an index of words takes as long for any number, so the stretches grow quickly. */
const MOST_GROWTH = 8;

interface Looking {
  /** How many messages there are. */
  size: number;
  /** By `clock`. No stretch is begun that would end later, at the pace of the last one. */
  deadline: number;
  /** The matches among the messages with these sequence numbers. */
  search(first: number, last: number): Promise<number[]>;
  clock?(): number;
}

/**
 * Searches ever older stretches of a folder until one has a match or time runs out, since a server with no index of
 * words reads each message and cannot be interrupted. `first` is the oldest sequence number that was searched.
 */
export async function lookBack(looking: Looking): Promise<{ uids: number[]; first: number }> {
  const { size, deadline, search, clock = () => performance.now() } = looking;
  for (let last = size, count = FIRST_TEXTS; ; ) {
    const [first, startedAt] = [Math.max(1, last - count + 1), clock()];
    const uids = await search(first, last);
    const now = clock();
    const affordable = Math.floor((count * (deadline - now)) / Math.max(1, now - startedAt));
    last = first - 1;
    if (uids.length > 0 || last === 0 || affordable < Math.min(last, FIRST_TEXTS)) return { uids, first };
    count = Math.min(affordable, count * MOST_GROWTH);
  }
}
