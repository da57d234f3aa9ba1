import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { type MCPTransport, validateJSONRPCMessage } from '@ai-sdk/mcp';
import { tryOr } from '#protocol/index';
import type { Program } from './entry.ts';

const INHERITED = ['HOME', 'LANG', 'LC_ALL', 'LOGNAME', 'PATH', 'SHELL', 'TERM', 'TMPDIR', 'TZ', 'USER'];
const KEPT_STDERR_CHARACTERS = 16_384;

/** Ends a process group once its own input closes, which happens even when the host is killed outright. */
const WATCHDOG = 'read _; kill -s TERM -- "-$1" && sleep 2 && kill -s KILL -- "-$1"';

interface StdioTransport extends MCPTransport {
  /** How the process ended, once it has, and the end of its standard error. */
  ending(): { how: string; stderr: string } | undefined;
}

/** The SDK's own transport ends only the first process, which is often a launcher such as npx, and only if asked. */
export function stdioTransport({ command, args, env, cwd = '.' }: Program, base: string): StdioTransport {
  let child: ChildProcessWithoutNullStreams | undefined;
  let stop = (): void => {};
  let stderr = '';
  let how: string | undefined;

  const transport: StdioTransport = {
    supportsProtocolVersionDiscovery: true,
    waitsForProtocolVersionDiscovery: true,
    ending: () => (how === undefined ? undefined : { how, stderr }),
    async start() {
      const folder = resolve(base, cwd);
      if (!existsSync(folder)) throw new Error(`Its "cwd", ${folder}, does not exist.`);
      const inherited = Object.fromEntries(INHERITED.map((name) => [name, process.env[name]]));
      child = spawn(command, args, { cwd: folder, env: { ...inherited, ...env }, detached: true });
      if (child.pid) {
        const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'sayso-watchdog', String(child.pid)], {
          env: { PATH: '/usr/bin:/bin' },
          stdio: ['pipe', 'ignore', 'ignore'],
          detached: true,
        });
        watchdog.on('error', () => {}).unref();
        stop = () => watchdog.stdin.destroy();
      }
      await once(child, 'spawn').catch(({ code }: NodeJS.ErrnoException) => {
        const [program, ...more] = command.split(' ');
        if (code !== 'ENOENT') throw new Error(`${program} cannot be run (${code}).`);
        throw new Error(
          more.length > 0
            ? `No program has the whole name that begins with ${program}. Put its arguments in "args".`
            : `The command ${program} was not found. Install it, or give its full path.`,
        );
      });
      child.stdin.on('error', () => {});
      child.stderr.setEncoding('utf8').on('data', (text: string) => {
        stderr = (stderr + text).slice(-KEPT_STDERR_CHARACTERS);
      });
      createInterface({ input: child.stdout }).on('line', (line) => {
        // Many servers print a banner, which is no message.
        const message = tryOr(() => validateJSONRPCMessage(JSON.parse(line)));
        if (message) transport.onmessage?.(message);
      });
      // What it started may still hold its pipes open.
      child.on('exit', stop);
      child.on('close', (code, signal) => {
        how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
        transport.onclose?.();
      });
    },
    async send(message) {
      child?.stdin.write(`${JSON.stringify(message)}\n`);
    },
    async close() {
      child?.stdin?.end();
      stop();
    },
  };
  return transport;
}
