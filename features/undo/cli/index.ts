import { addCommands, option } from '#terminal/declare';
import type { CliFeature } from '#terminal/index';
import { targetOptions } from '#terminal/options';

export const cli: CliFeature = {
  commands(sayso) {
    addCommands(sayso, () => import('./actions.ts'), {
      undo: [
        'undo [words...]',
        "undo the last request's changes, or the change that the words name",
        option('--list', 'show what can be undone').conflicts('id'),
        option('--id <id>', 'undo one change, by the start of its id'),
        ...targetOptions(),
      ],
    });
  },
};
