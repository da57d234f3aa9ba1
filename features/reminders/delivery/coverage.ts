import type { Schedule } from '../store.ts';

/** A background host stays for a reminder that is this near. */
export const NEAR_MS = 2 * 3_600_000;

/** Whether this host will still be running at every occurrence, unless it is stopped. */
export function coverage(isServing: boolean): (schedule: Schedule) => boolean {
  return ({ dueAt, repeat }) => {
    const staysBetween = !repeat || (repeat.unit === 'minute' && repeat.every * 60_000 <= NEAR_MS);
    return isServing || (dueAt.getTime() - Date.now() <= NEAR_MS && staysBetween);
  };
}
