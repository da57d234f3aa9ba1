import { addCommands, option } from '#terminal/declare';
import type { CliFeature } from '#terminal/index';

export const cli: CliFeature = {
  commands(sayso) {
    addCommands(sayso, () => import('./backup.ts'), {
      backup: ['backup [path]', 'write the home and its database to one new file, while Sayso runs'],
    });
    addCommands(sayso, () => import('./restore.ts'), {
      restore: [
        'restore <file>',
        'replace this home and its database with a backup, keeping what was there',
        option('--check', 'only check that the backup is whole'),
      ],
    });
  },
};
