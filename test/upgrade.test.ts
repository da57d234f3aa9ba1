import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { tempFolder } from '#test/folders';
import { isRunning } from '#test/mcp';
import { testHome } from '#test/sayso';

const TASK = '---\ndescription: My own way to chat\n---\nAnswer in rhyme.\n';
const LONG = { timeout: 120_000 };

const home = testHome();
const program = tempFolder();
const children = [];
afterAll(async () => {
  for (const child of children) child.kill('SIGKILL');
  await home.stop();
});

function start(...args) {
  const child = spawn(process.execPath, [join(program, 'bin/sayso.js'), ...args], { env: home.env });
  children.push(child);
  return child;
}

async function sayso(...args) {
  const child = start(...args);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, stdout, stderr };
}

/** Installs today's program again, with these migrations more. */
function install(migrations = {}) {
  rmSync(join(program, 'migrations'), { recursive: true, force: true });
  cpSync(packagePath('migrations'), join(program, 'migrations'), { recursive: true });
  for (const [name, script] of Object.entries(migrations))
    writeFileSync(join(program, 'migrations', `${name}.sql`), script);
  utimesSync(join(program, 'dist/cli.js'), new Date(), new Date());
}

const backups = () => (existsSync(join(home.dir, 'backups')) ? readdirSync(join(home.dir, 'backups')) : []);
const NEXT = { '9998-next': "create table next (n integer); update list_items set text = text || ' and honey';" };

let device;
beforeAll(async () => {
  // Node finds a module's package by its real path, so only code has to be copied.
  mkdirSync(join(program, 'dist'));
  for (const name of readdirSync(packagePath('dist'))) {
    (name.endsWith('.js') ? cpSync : symlinkSync)(packagePath('dist', name), join(program, 'dist', name));
  }
  for (const name of ['bin', 'package.json']) cpSync(packagePath(name), join(program, name), { recursive: true });
  for (const name of ['node_modules', 'prompts', 'language', 'features'])
    symlinkSync(packagePath(name), join(program, name));
  install();

  mkdirSync(join(home.dir, 'tasks'));
  writeFileSync(join(home.dir, 'tasks/converse.md'), TASK);
  expect(await sayso('ask', 'add oat milk to my shopping list')).toMatchObject({ code: 0 });
  device = JSON.parse((await sayso('devices', 'add', 'kitchen', '--json')).stdout);
});

test('an update replaces the background host, and one that fails changes nothing', async () => {
  expect(backups()).toEqual([]);
  install({ ...NEXT, '9999-broken': 'perform 1 / 0;' });
  expect(await sayso('history')).toMatchObject({ code: 5, stderr: expect.stringContaining('division by zero') });
  expect(backups()).toEqual([]);
});

test('each update replaces `sayso serve` under the process that was started, and keeps tasks and devices', async () => {
  install();
  const serve = start('serve', '--json', '--port', '0');
  const urls = [];
  createInterface(serve.stdout).on('line', (line) => urls.push(JSON.parse(line).url));
  const served = (times) => vi.waitFor(() => expect(urls).toHaveLength(times), LONG);
  await served(1);
  expect(
    (await sayso('restore', JSON.parse((await sayso('backup', tempFolder(), '--json')).stdout).path)).stderr,
  ).toContain('Run `sayso stop`');

  install(NEXT);
  expect((await sayso('ask', "what's on my shopping list")).stdout).toContain('oat milk and honey');
  await served(2);
  expect(backups()).toEqual([expect.stringMatching(/^before-update-/)]);

  install(NEXT);
  expect((await sayso('tasks', 'converse')).stdout).toContain('Answer in rhyme.');
  await served(3);
  const headers = { authorization: `Bearer ${device.token}` };
  const body = JSON.stringify({ text: 'what time is it' });
  expect((await fetch(`${urls[2]}/api/turns`, { method: 'POST', headers, body })).status).toBe(202);

  expect(isRunning(serve.pid)).toBe(true);
  serve.kill('SIGTERM');
  expect(await once(serve, 'exit')).toEqual([0, null]);
  await expect(fetch(`${urls[2]}/healthz`)).rejects.toThrow();
});

test('the older program refuses the newer database, and goes back with the backup from before the update', async () => {
  install();
  expect(await sayso('history')).toMatchObject({ code: 5, stderr: expect.stringContaining('A newer version') });
  expect(await sayso('restore', join(home.dir, 'backups', backups()[0]))).toMatchObject({ code: 0 });
  expect((await sayso('ask', "what's on my shopping list")).stdout).toMatch(/oat milk(?! and honey)/);
  expect(backups()).toEqual([expect.stringMatching(/^before-restore-/), expect.stringMatching(/^before-update-/)]);
});

test('uninstalling leaves the home, which another installation opens', async () => {
  expect((await sayso('stop')).stdout).toContain('Stopped');
  rmSync(program, { recursive: true });
  expect((await home.run(['history'])).stdout).toContain('oat milk');
  expect(readFileSync(join(home.dir, 'tasks/converse.md'), 'utf8')).toBe(TASK);
});
