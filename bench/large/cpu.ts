import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const IDLE_MS = 200;
const IDLE_SHARE = 0.1;

/** Only Linux tells another process's time this finely. Its clock ticks a hundred times a second. */
export function cpuMs(pid: number): number {
  if (!existsSync(`/proc/${pid}/stat`)) return Number.NaN;
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ');
  return (Number(fields[13]) + Number(fields[14])) * 10;
}

/** Waits until a host has finished its background work, such as indexing or a backup. */
export async function untilIdle(pid: number): Promise<void> {
  let before: number;
  do {
    before = cpuMs(pid);
    await sleep(IDLE_MS);
  } while (cpuMs(pid) - before > IDLE_MS * IDLE_SHARE);
}
