import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Run, ServiceManager } from './manager.ts';

const UNIT = 'sayso.service';

/** A unit's quoted word takes the escapes of C, and `%` starts a specifier even there. */
const quoted = (word: string): string => JSON.stringify(word).replaceAll('%', '%%');
/** Variables are expanded in a command's arguments, and not in its program or in `Environment`. */
const argument = (word: string): string => quoted(word).replaceAll('$', '$$$$');

export function systemd(run: Run): ServiceManager {
  const systemctl = (...args: string[]): Promise<string> => run('systemctl', '--user', ...args);
  return {
    file: join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'systemd/user', UNIT),
    render: ({ command: [program = '', ...args], environment }) =>
      [
        '[Unit]',
        'Description=Sayso',
        '',
        '[Service]',
        `ExecStart=${[quoted(program), ...args.map(argument)].join(' ')}`,
        ...Object.entries(environment).map(([name, value]) => `Environment=${quoted(`${name}=${value}`)}`),
        'StandardOutput=null',
        'StandardError=journal',
        'KillMode=mixed',
        'Restart=on-failure',
        'RestartSec=10',
        '',
        '[Install]',
        'WantedBy=default.target',
        '',
      ].join('\n'),
    async start() {
      await systemctl('daemon-reload');
      await systemctl('enable', UNIT);
      await systemctl('restart', UNIT);
    },
    stop: async () => void (await systemctl('disable', '--now', UNIT)),
    isRunning: async () => (await systemctl('is-active', UNIT).catch(() => '')).trim() === 'active',
  };
}
