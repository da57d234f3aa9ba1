import { addCommands, option } from '#terminal/declare';
import type { CliFeature } from '#terminal/index';

export const cli: CliFeature = {
  commands(sayso) {
    addCommands(
      sayso.command('calendars').description('connect calendars and contacts'),
      () => import('./actions.ts'),
      {
        list: ['list', 'read each account now, and show its calendars'],
        add: [
          'add <name> <url>',
          'connect a CalDAV account, or subscribe to an .ics address',
          option('--user <name>', 'the user name; the password is asked for, or read from standard input'),
        ],
        remove: ['remove <name>', 'disconnect it, and delete its password and its copy'],
      },
    );
  },
  checks: [
    { name: 'Calendars', needsHost: true, run: async (...given) => (await import('./actions.ts')).check(...given) },
  ],
};
