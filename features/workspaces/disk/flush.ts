import { execFileSync } from 'node:child_process';
import { dirname } from 'node:path';
import { lookUp, parentsOf, syncPath } from './files.ts';

/** With more files than this, it is quicker to flush the whole file system than each of them. */
const MOST_ONE_BY_ONE = 100;

/** Makes what was written, moved or deleted at these paths of a workspace outlive a power cut. */
export function flush(dir: string, paths: string[]): void {
  if (paths.length > MOST_ONE_BY_ONE) {
    execFileSync('/bin/sync', process.platform === 'linux' ? ['-f', dir] : []);
    return;
  }
  if (paths.length === 0) return;
  for (const path of new Set(paths.flatMap((one) => [one, ...parentsOf(one)]))) {
    const stat = lookUp(dir, path);
    // Sayso's own user may be unable to read a file that a command has left.
    if ((stat?.isFile() || stat?.isDirectory()) && stat.mode & 0o400) syncPath(`${dir}/${path}`);
  }
  for (const folder of [dir, dirname(dir)]) syncPath(folder);
}
