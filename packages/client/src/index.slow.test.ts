import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { tempFolder } from '#test/folders';
import { startServe } from '#test/serve';
import { declareClient } from '../../../scripts/client-package.ts';

const consumer = tempFolder();
const example = /```ts\n([^`]+)```/.exec(readFileSync(packagePath('docs/reference/protocol.md'), 'utf8'))[1];
const run = (command, args, env) =>
  promisify(execFile)(command, args, { cwd: consumer, env: { ...process.env, ...env } });

beforeAll(() => {
  const installed = join(consumer, 'node_modules/sayso');
  for (const path of ['package.json', 'dist/client'])
    cpSync(packagePath(path), join(installed, path), { recursive: true });
  declareClient(join(installed, 'dist/client'));
  for (const name of ['ws', 'zod', '@types/node']) {
    const link = join(consumer, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(packagePath('node_modules', name), link);
  }
});

/** The compiler's complaints about the manual's example followed by `lines`, in another package. */
async function typeErrors(...lines: string[]): Promise<string> {
  writeFileSync(join(consumer, 'typed.mts'), example + lines.join('\n'));
  const flags = '--noEmit --strict --module nodenext --lib es2023 --types node --skipLibCheck'.split(' ');
  const { stdout } = await run(packagePath('node_modules/.bin/tsc'), [...flags, 'typed.mts']).catch((error) => error);
  return stdout;
}

const WRONG = '// @ts-expect-error';

test("the manual's example type-checks in another package, and a wrong call does not", async () => {
  expect(await typeErrors(WRONG, "client.call('turn.submit', { text: 5 });", WRONG, 'result.missing;')).toBe('');
});

test("a feature's methods and events have their types there too", async () => {
  const errors = await typeErrors(
    "const label: string = (await client.call('timer.list', {})).timers[0].label;",
    "client.on('event', (event) => event.type === 'timers' && event.timers[0].seconds.toFixed());",
    "await client.call('memory.search', { text: 'tea' });",
    WRONG,
    "await client.call('timer.dismiss', { id: 5 });",
    WRONG,
    "(await client.call('timer.list', {})).timers[0].missing;",
    WRONG,
    "client.on('event', (event) => event.type === 'timers' && event.timers[0].missing);",
    WRONG,
    "await client.call('timer.missing', {});",
  );
  expect(errors).toBe('');
});

test("the manual's example runs from Node, and with the browser's file on the platform's WebSocket", async () => {
  const served = await startServe();
  const script = example.replace('http://127.0.0.1:7296', served.url);
  writeFileSync(join(consumer, 'node.mjs'), script);
  writeFileSync(
    join(consumer, 'browser.mjs'),
    script.replace('sayso/client', './node_modules/sayso/dist/client/index.js'),
  );
  const withWebSocket = 'WebSocket' in globalThis ? [] : ['--experimental-websocket'];
  for (const args of [['node.mjs'], [...withWebSocket, 'browser.mjs']]) {
    expect((await run(process.execPath, args, { SAYSO_TOKEN: served.token })).stdout).toMatch(/completed 300\n$/);
    await expect(run(process.execPath, args, { SAYSO_TOKEN: 'wrong' })).rejects.toThrow(/token/);
  }
});
