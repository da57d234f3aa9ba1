import { execFile } from 'node:child_process';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { tempFolder } from '#test/folders';
import { packagePath } from './package-path.ts';
import { startWorker } from './worker.ts';

const SOURCE = `
  import { SaysoError } from '#protocol/errors';
  import { serveWorker } from '#runtime/worker';
  let aborts = 0;
  serveWorker({
    count(to, { emit }) { for (let n = 1; n <= to; n++) emit(n); return 'done'; },
    refuse() { throw new SaysoError('audio', 'Unreadable.'); },
    wait: (_, { signal }) => new Promise((resolve) => signal.addEventListener('abort', () => resolve(++aborts))),
    aborts: () => aborts,
    die: () => process.exit(1),
  });`;

// Bundled outside dist/, which holds only what ships.
const path = join(tempFolder(), 'sample');
const name = relative(packagePath('dist'), path);
const worker = startWorker(name);
beforeAll(() =>
  build({
    stdin: { contents: SOURCE, resolveDir: packagePath() },
    outfile: `${path}.worker.js`,
    bundle: true,
    platform: 'node',
    define: { 'import.meta.url': JSON.stringify(import.meta.url) },
  }),
);
afterAll(() => worker.close());

it('delivers events in order, before the result', async () => {
  const seen = [];
  seen.push(await worker.call('count', 3, { onEvent: (event) => seen.push(event) }));
  expect(seen).toEqual([1, 2, 3, 'done']);
});

it("keeps an error's code and sentence", async () => {
  await expect(worker.call('refuse')).rejects.toMatchObject({
    name: 'SaysoError',
    code: 'audio',
    message: 'Unreadable.',
  });
});

it('rejects an aborted call and tells its method', async () => {
  const abort = new AbortController();
  const waiting = worker.call('wait', undefined, { signal: abort.signal });
  abort.abort();
  await expect(waiting).rejects.toMatchObject({ name: 'AbortError' });
  expect(await worker.call('aborts')).toBe(1);
});

it('fails every open call when the thread dies, and starts another for the next', async () => {
  const calls = await Promise.allSettled([worker.call('wait'), worker.call('die')]);
  expect(calls.map(({ reason }) => reason.message)).toEqual(Array(2).fill(expect.stringMatching(/worker stopped/)));
  expect(await worker.call('count', 0)).toBe('done');
});

it('keeps a process alive during a call, and not after it', async () => {
  const script = `import { startWorker } from '#runtime/worker';
    console.log(await startWorker(process.argv[1]).call('count', 0));`;
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--import',
    'tsx',
    '--input-type=module',
    '-e',
    script,
    name,
  ]);
  expect(stdout).toBe('done\n');
});
