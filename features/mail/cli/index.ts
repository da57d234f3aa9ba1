import { addCommands, option } from '#terminal/declare';
import type { CliFeature } from '#terminal/index';

export const cli: CliFeature = {
  commands(sayso) {
    const mail = sayso.command('mail').description('connect, test or remove mail accounts');
    addCommands(mail, () => import('./actions.ts'), {
      list: ['list', 'show each account and its servers'],
      add: [
        'add <address>',
        'test an account and store it; its password is asked for, or read from standard input',
        option('--imap <server>', 'its IMAP server, as host or host:port'),
        option('--smtp <server>', 'its SMTP server, as host or host:port'),
        option('--user <name>', 'the name to log in with, if it is not the address'),
        option('--name <name>', 'what Sayso calls the account'),
        option('--full-name <name>', 'the name that recipients see'),
        option('--ca <file>', "the certificate that a private server's own is checked against"),
      ],
      test: ['test <name>', 'log in to both of its servers'],
      remove: ['remove <name>', 'delete an account and its password from Sayso'],
    });
  },
};
