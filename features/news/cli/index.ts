import { addCommands, option } from '#terminal/declare';
import type { CliFeature } from '#terminal/index';

export const cli: CliFeature = {
  commands(sayso) {
    addCommands(sayso.command('feeds').description('choose the feeds of the news'), () => import('./actions.ts'), {
      list: ['list', 'show each feed'],
      add: ['add <url>', 'read an RSS or Atom feed, and keep it', option('--name <name>', 'what you call it')],
      remove: ['remove <name>', 'remove a feed'],
    });
  },
};
