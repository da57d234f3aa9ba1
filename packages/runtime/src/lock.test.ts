import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { tempFolder } from '#test/folders';
import { tryFileLock, withFileLock } from './lock.ts';

const newPath = () => join(tempFolder(), 'lock');

it('is held by one process, until that process is killed', async () => {
  const path = newPath();
  const script = `import { tryFileLock } from '#runtime/lock';
    console.log(Boolean(tryFileLock(process.argv[1])));
    process.stdin.resume();`;
  const holder = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script, path]);
  onTestFinished(() => holder.kill());
  expect(String(await once(holder.stdout, 'data'))).toContain('true');
  expect(tryFileLock(path)).toBeUndefined();
  holder.kill('SIGKILL');
  expect(await withFileLock(path, async () => 'taken')).toBe('taken');
});

it('runs work one at a time, and is released by work that fails', async () => {
  const path = newPath();
  const events = [];
  const work = async () => {
    events.push('start');
    await setImmediate();
    events.push('end');
    throw new Error('failed');
  };
  await Promise.allSettled([withFileLock(path, work), withFileLock(path, work)]);
  expect(events).toEqual(['start', 'end', 'start', 'end']);
});

it('stops waiting when cancelled', async () => {
  const path = newPath();
  onTestFinished(tryFileLock(path));
  await expect(withFileLock(path, async () => {}, AbortSignal.abort())).rejects.toMatchObject({ name: 'AbortError' });
});
