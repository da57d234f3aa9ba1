import { InvalidArgumentError } from 'commander';
import { addCommands, option, repeated } from '#terminal/declare';
import type { CliFeature } from '#terminal/index';

function revisionNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Expected the number of a revision.');
  return Number(text);
}

const yes = option('-y, --yes', 'approve it, with any new grants');
const replaces = option('--replaces <revision>', 'the revision that this is an edit of').argParser(revisionNumber);
const revision = option('--revision <number>', 'that revision').argParser(revisionNumber);
const prefer = option('--prefer <values>', 'which to keep, if what a rollback shelved clashes').choices([
  'shelved',
  'current',
]);

export const cli: CliFeature = {
  commands(sayso) {
    const store = sayso.command('store').description('make, publish and manage Stores, which are small applications');
    addCommands(store, () => import('./authoring.ts'), {
      create: ['new <dir>', 'make a working Store, named after its folder'],
      test: ['test <dir>', 'test it, with throwaway data'],
      dev: ['dev <dir>', 'test it and make it live, each time that a file is saved', yes, replaces],
      publish: [
        'publish <dir>',
        'test it, publish it, have it join start-up, and activate it',
        yes,
        replaces,
        prefer,
        option('--no-join', 'do not join start-up'),
        option('--no-activate', 'do not activate'),
      ],
      install: ['install <path>', 'test and publish an exported Store, in place of any of its name', yes, prefer],
    });
    addCommands(store, () => import('./managing.ts'), {
      join: [
        'join <name>',
        'have it start with Sayso',
        option('--leave', 'stop it starting'),
        repeated('--set <name=value>', 'set a parameter'),
      ],
      activate: [
        'activate <name>',
        'make its latest revision live, or bring it back after a removal',
        revision,
        prefer,
        yes,
      ],
      rollback: ['rollback <name>', 'go back to the revision before', prefer, yes],
      list: ['list', 'show them all'],
      call: ['call <name> <function> [json]', 'call one of its functions'],
      exportStore: [
        'export <name> [path]',
        'write its source to a .json file (by default NAME.store.json) or a folder',
        revision,
      ],
      remove: [
        'remove <name>',
        'remove it, and keep its code and data',
        option('--delete-data', 'delete its code and data too'),
      ],
    });
  },
};
