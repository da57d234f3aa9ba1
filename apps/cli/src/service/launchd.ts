import { homedir } from 'node:os';
import { join } from 'node:path';
import { escapeUTF8 } from 'entities';
import type { Run, ServiceManager } from './manager.ts';

const LABEL = 'local.sayso';

const string = (text: string): string => `<string>${escapeUTF8(text)}</string>`;
const dict = (entries: [string, string][]): string =>
  ['<dict>', ...entries.map(([key, value]) => `<key>${key}</key>${value}`), '</dict>'].join('\n');

export function launchd(run: Run): ServiceManager {
  const domain = `gui/${process.getuid?.()}`;
  const file = join(homedir(), 'Library/LaunchAgents', `${LABEL}.plist`);
  const state = (): Promise<string | undefined> =>
    run('launchctl', 'print', `${domain}/${LABEL}`).catch(() => undefined);

  async function stop(): Promise<void> {
    if ((await state()) !== undefined) await run('launchctl', 'bootout', domain, file);
  }

  return {
    file,
    render: ({ command, environment, logFile }) =>
      [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">',
        '<plist version="1.0">',
        dict([
          ['Label', string(LABEL)],
          ['ProgramArguments', `<array>${command.map(string).join('')}</array>`],
          ['EnvironmentVariables', dict(Object.entries(environment).map(([name, value]) => [name, string(value)]))],
          ['RunAtLoad', '<true/>'],
          ['KeepAlive', dict([['SuccessfulExit', '<false/>']])],
          // Otherwise launchd throttles its use of the processor, which delays speech.
          ['ProcessType', string('Interactive')],
          ['StandardErrorPath', string(logFile)],
        ]),
        '</plist>',
        '',
      ].join('\n'),
    async start() {
      await stop();
      await run('launchctl', 'bootstrap', domain, file);
    },
    stop,
    isRunning: async () => /\bstate = running\b/.test((await state()) ?? ''),
  };
}
