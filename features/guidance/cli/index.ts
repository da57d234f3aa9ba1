import { addCommands, option } from '#terminal/declare';
import type { CliFeature } from '#terminal/index';

export const cli: CliFeature = {
  commands(sayso) {
    const guidance = sayso.command('guidance').description('show or change the lessons that Sayso has learned');
    addCommands(guidance, () => import('./actions.ts'), {
      list: ['list', 'show each, where it came from and how it has fared'],
      add: [
        'add <layer> <text...>',
        'teach one: example, select, search-hints, search-depth, relevance or compose',
        option('--task <name>', 'the task that an example should select'),
      ],
      edit: ['edit <id> <text...>', 'reword one'],
      rollback: ['rollback <id>', 'take back its last edit'],
      disable: ['disable <id>', 'stop using one'],
      enable: ['enable <id>', 'use a disabled or retired one again'],
      remove: ['remove <id>', 'delete one'],
    });
  },
};
