import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { processesIn } from '#test/codex-processes';
import { tempFolder } from '#test/folders';
import { has } from '#test/machine';
import { spawnTree } from './process-tree.ts';
import { checkSandbox, runSandboxed } from './sandbox.ts';

const timeoutMs = 120_000;
const sandboxed = test.runIf(has('sandbox'));
const onLinux = test.runIf(process.platform === 'linux');
afterEach(() => void vi.unstubAllEnvs());

sandboxed('a program on the PATH does not open the secrets that lie beside its folder', async () => {
  const cargo = tempFolder();
  mkdirSync(join(cargo, 'bin'));
  writeFileSync(join(cargo, 'bin/uv'), '#!/bin/sh\necho uv ran', { mode: 0o755 });
  writeFileSync(join(cargo, 'credentials.toml'), 'made-up-token');
  vi.stubEnv('PATH', `${cargo}/bin:${process.env.PATH}`);
  const command = `uv; cat ${cargo}/credentials.toml`;
  const { output } = await runSandboxed({ command, folder: tempFolder(), readOnly: [], timeoutMs });
  expect(output).toContain('uv ran');
  expect(output).not.toContain('made-up-token');
});

sandboxed('a command writes only in its folder, reads only what it is given, and gets no secret', async () => {
  const [folder, given, other] = [tempFolder(), tempFolder(), tempFolder()];
  mkdirSync(join(folder, 'kept'));
  writeFileSync(join(given, 'file'), 'given text');
  writeFileSync(join(other, 'file'), 'other text');
  vi.stubEnv('OPENAI_API_KEY', 'made-up-key');
  const command = `env; cat ${given}/file ${other}/file; touch made kept/made ${given}/made ${other}/made; exit 3`;
  const readOnly = [given, join(folder, 'kept'), join(folder, 'absent')];

  const { exitCode, output } = await runSandboxed({ command, folder, readOnly, timeoutMs });
  expect(exitCode).toBe(3);
  expect(output).toContain('given text');
  expect(output).not.toMatch(/other text|made-up-key/);
  const made = [folder, join(folder, 'kept'), given, other].map((place) => existsSync(join(place, 'made')));
  expect(made).toEqual([true, false, false, false]);
});

sandboxed('a command cannot reach a server on loopback', async () => {
  const server = createServer((socket) => socket.end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const connect = `net.connect(${(server.address() as AddressInfo).port}, "127.0.0.1")`;
  const command = `node -e '${connect}.on("error", () => console.log("denied"))'`;
  const { output } = await runSandboxed({ command, folder: tempFolder(), timeoutMs }).finally(() => server.close());
  expect(output.trim()).toBe('denied');
});

test.runIf(process.platform === 'linux' && has('sandbox'))(
  'a timeout ends everything that the command started',
  async () => {
    const folder = tempFolder();
    const { exitCode } = await runSandboxed({ command: 'setsid sleep 600 & sleep 600', folder, timeoutMs: 200 });
    expect(exitCode).toBeNull();
    await expect.poll(() => processesIn(folder), { timeout: timeoutMs }).toEqual([]);
  },
);

onLinux('without a sandbox to help, a child that left the process group is ended too', async () => {
  const [cwd, stop] = [tempFolder(), new AbortController()];
  const command = ['/bin/sh', '-c', 'setsid sh -c "echo started; sleep 600" & wait'];
  const { stdout, stderr, exited } = spawnTree({ command, cwd, env: process.env, signal: stop.signal });
  stderr.resume();
  await once(stdout, 'data');
  stop.abort();
  expect(await exited).toBeNull();
  await expect.poll(() => processesIn(cwd), { timeout: timeoutMs }).toEqual([]);
});

onLinux('where the sandbox is missing or broken, nothing runs and the cause is given', async () => {
  const [bin, folder] = [tempFolder(), tempFolder()];
  writeFileSync(join(folder, 'file'), 'before');
  vi.stubEnv('PATH', bin);
  await expect(checkSandbox()).rejects.toThrow(/apt install bubblewrap/);
  writeFileSync(join(bin, 'bwrap'), '#!/bin/sh\necho "no user namespaces" >&2; exit 1', { mode: 0o755 });
  await expect(runSandboxed({ command: 'echo after >file', folder, timeoutMs })).rejects.toThrow(/no user namespaces/);
  expect(readFileSync(join(folder, 'file'), 'utf8')).toBe('before');
});
