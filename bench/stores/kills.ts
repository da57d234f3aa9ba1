import { fork } from 'node:child_process';
import { on, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { packagePath } from '#runtime/package-path';
import { median } from '../figure.ts';
import type { Found, Said } from './victim.ts';

export interface Kills {
  old: number;
  new: number;
  broken: number;
}

/** Runs one life. It is killed `afterMs` into its step, or once the step is done. */
async function live(dir: string, step: string, afterMs?: number): Promise<Found & { tookMs?: number }> {
  const child = fork(packagePath('bench/stores/victim.ts'), [dir, step], { execArgv: ['--import', 'tsx'] });
  const exited = once(child, 'exit');
  const gone = new AbortController();
  child.once('exit', () => gone.abort(new Error('The host ended by itself.')));
  let found: Found & { tookMs?: number } = { generation: 0, isWhole: false };
  for await (const [said] of on(child, 'message', { signal: gone.signal }) as AsyncIterable<[Said]>) {
    found = { ...found, ...said };
    if ('tookMs' in said) break;
    if ('towards' in said && afterMs !== undefined) {
      await sleep(afterMs);
      break;
    }
  }
  child.kill('SIGKILL');
  await exited;
  return found;
}

/** Kills a process that owns the embedded database, at moments spread over a publication or an activation. */
export async function killRepeatedly({ dir, count }: { dir: string; count: number }): Promise<Kills> {
  const usual: number[] = [];
  while (usual.length < Math.min(3, count / 10)) usual.push((await live(dir, 'publish')).tookMs ?? 0);
  const kills = { old: 0, new: 0, broken: 0 };
  let before: number | undefined;
  for (let kill = 0; kill <= count; kill++) {
    const afterMs = (1.25 * median(usual) * (kill + 0.5)) / count;
    const { generation, isWhole } = await live(dir, kill % 2 ? 'activate' : 'publish', afterMs);
    const moved = generation - (before ?? generation);
    if (before !== undefined) kills[isWhole && moved === 0 ? 'old' : isWhole && moved === 1 ? 'new' : 'broken']++;
    before = generation;
  }
  return kills;
}
