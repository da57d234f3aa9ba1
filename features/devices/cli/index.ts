import { addCommands, option } from '#terminal/declare';
import type { CliFeature } from '#terminal/index';

const room = () => option('--room <name>', 'the room that it is in');
const grant = () => option('--grant <names>', 'what it may use although it is talk-only, with commas between, or none');

export const cli: CliFeature = {
  commands(sayso) {
    const devices = sayso.command('devices').description('show or revoke the devices that have a token');
    addCommands(devices, () => import('./actions.ts'), {
      list: ['list', 'show each, and when it was last seen'],
      add: [
        'add <name...>',
        'make a token for a script or another machine, and print it once',
        option('--talk-only', 'let it make requests and nothing else'),
        room(),
        grant(),
      ],
      set: [
        'set <device>',
        'change its room or its grants, or make it talk-only',
        option('--talk-only', 'take all else away from it, for good'),
        room(),
        grant(),
      ],
      rename: ['rename <device> <name...>', 'give one another name'],
      revoke: [
        'revoke [device]',
        "end a device's token, by its id or name, and disconnect it",
        option('--all', 'revoke every device'),
      ],
    });
  },
};
