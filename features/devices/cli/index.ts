import { addCommands, option } from '#terminal/declare';
import type { CliFeature } from '#terminal/index';

export const cli: CliFeature = {
  commands(sayso) {
    const devices = sayso.command('devices').description('show or revoke the devices that have a token');
    addCommands(devices, () => import('./actions.ts'), {
      list: ['list', 'show each, and when it was last seen'],
      add: ['add <name...>', 'make a token for a script or another machine, and print it once'],
      rename: ['rename <device> <name...>', 'give one another name'],
      revoke: [
        'revoke [device]',
        "end a device's token, by its id or name, and disconnect it",
        option('--all', 'revoke every device'),
      ],
    });
  },
};
