import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '#test/folders';
import { testHome } from '#test/sayso';
import { launchd } from './launchd.ts';
import { systemd } from './systemd.ts';

const AWKWARD = '/a b/100% "$HOME" <&>\\x\ny';
const launch = { command: ['/my $node', AWKWARD], environment: { SAYSO_HOME: AWKWARD }, logFile: '/log' };
const neverRun = () => Promise.reject(new Error('Rendering runs nothing.'));

test('a unit keeps an awkward path as one word', () => {
  const unit = systemd(neverRun).render(launch).split('\n');
  expect(unit).toContain(String.raw`ExecStart="/my $node" "/a b/100%% \"$$HOME\" <&>\\x\ny"`);
  expect(unit).toContain(String.raw`Environment="SAYSO_HOME=/a b/100%% \"$HOME\" <&>\\x\ny"`);
});

test('a launchd agent keeps an awkward path as text', () => {
  expect(launchd(neverRun).render(launch)).toContain(
    '<array><string>/my $node</string><string>/a b/100% &quot;$HOME&quot; &lt;&amp;&gt;\\x\ny</string></array>',
  );
});

test('launchd unloads an agent that is there before it loads the new one', async () => {
  const verbs: unknown[] = [];
  await launchd(async (_program, verb) => String(verbs.push(verb))).start();
  expect(verbs).toEqual(['print', 'bootout', 'bootstrap']);
});

/** The only programs on its PATH are the stand-ins. */
function withManager(script: string) {
  const dir = tempFolder();
  for (const program of ['systemctl', 'launchctl']) {
    writeFileSync(join(dir, program), `#!/bin/sh\necho "$*" >> "$HOME/calls"\n${script}\n`, { mode: 0o755 });
  }
  const home = testHome({ PATH: dir, HOME: dir, XDG_CONFIG_HOME: dir, OPENAI_API_KEY: 'sk-secret' });
  return {
    service: (action: string) => home.run(['service', action, '--json']),
    calls: () => readFileSync(join(dir, 'calls'), 'utf8'),
  };
}

test('the service is installed with no secret, reported and removed', async () => {
  const { service, calls } = withManager('case $1 in --user) echo active;; *) echo "state = running";; esac');
  const { lines, stderr } = await service('install');
  expect(readFileSync(lines[0].file, 'utf8')).toMatch(/sayso\.js.*serve/);
  expect(readFileSync(lines[0].file, 'utf8') + stderr).not.toContain('sk-secret');
  expect(stderr).toContain('does not see OPENAI_API_KEY');
  expect(calls()).toMatch(/--user enable sayso.service|bootstrap gui/);
  expect((await service('status')).lines).toMatchObject([{ installed: true, running: true }]);
  await service('uninstall');
  expect(existsSync(lines[0].file)).toBe(false);
});

test('a manager that refuses is quoted, and nothing is left behind', async () => {
  const { service } = withManager('echo "Failed to connect to bus" >&2; exit 1');
  expect(await service('install')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Failed to connect to bus'),
  });
  expect((await service('status')).lines).toMatchObject([{ installed: false }]);
});
