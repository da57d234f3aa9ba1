import { readdirSync, readlinkSync, realpathSync } from 'node:fs';

/** The processes whose working folder is under `folder`, sandboxed or not. Linux only. */
export function processesIn(folder: string): number[] {
  const root = realpathSync(folder);
  return readdirSync('/proc').flatMap((pid) => {
    try {
      return /^\d+$/.test(pid) && `${readlinkSync(`/proc/${pid}/cwd`)}/`.startsWith(`${root}/`) ? Number(pid) : [];
    } catch {
      return [];
    }
  });
}
