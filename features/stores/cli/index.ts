import { type Command, InvalidArgumentError, Option } from 'commander';
import { repeated, runs } from '#terminal/declare';

function revisionNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Expected the number of a revision.');
  return Number(text);
}

export function declareStores(sayso: Command): void {
  const store = sayso.command('store').description('make, publish and manage Stores, which are small applications');
  const command = (usage: string, description: string): Command => store.command(usage).description(description);
  const authoring = () => import('./authoring.ts');
  const managing = () => import('./managing.ts');
  const yes = () => new Option('-y, --yes', 'approve it, with any new grants');
  const replaces = () =>
    new Option('--replaces <revision>', 'the revision that this is an edit of').argParser(revisionNumber);
  const revision = () => new Option('--revision <number>', 'that revision').argParser(revisionNumber);
  const prefer = () =>
    new Option('--prefer <values>', 'which to keep, if what a rollback shelved clashes').choices([
      'shelved',
      'current',
    ]);

  runs(
    command('new <dir>', 'make a working Store, named after its folder'),
    [],
    async () => (await authoring()).create,
  );
  runs(command('test <dir>', 'test it, with throwaway data'), [], async () => (await authoring()).test);
  runs(
    command('dev <dir>', 'test it and make it live, each time that a file is saved'),
    [yes(), replaces()],
    async () => (await authoring()).dev,
  );
  runs(
    command('publish <dir>', 'test it, publish it, have it join start-up, and activate it'),
    [
      yes(),
      replaces(),
      prefer(),
      new Option('--no-join', 'do not join start-up'),
      new Option('--no-activate', 'do not activate'),
    ],
    async () => (await authoring()).publish,
  );
  runs(
    command('install <path>', 'test and publish an exported Store, in place of any of its name'),
    [yes(), prefer()],
    async () => (await authoring()).install,
  );
  runs(
    command('join <name>', 'have it start with Sayso'),
    [new Option('--leave', 'stop it starting'), repeated('--set <name=value>', 'set a parameter')],
    async () => (await managing()).join,
  );
  runs(
    command('activate <name>', 'make its latest revision live, or bring it back after a removal'),
    [revision(), prefer(), yes()],
    async () => (await managing()).activate,
  );
  runs(
    command('rollback <name>', 'go back to the revision before'),
    [prefer(), yes()],
    async () => (await managing()).rollback,
  );
  runs(command('list', 'show them all'), [], async () => (await managing()).list);
  runs(command('call <name> <function> [json]', 'call one of its functions'), [], async () => (await managing()).call);
  runs(
    command('export <name> [path]', 'write its source to a .json file (by default NAME.store.json) or a folder'),
    [revision()],
    async () => (await managing()).exportStore,
  );
  runs(
    command('remove <name>', 'remove it, and keep its code and data'),
    [new Option('--delete-data', 'delete its code and data too')],
    async () => (await managing()).remove,
  );
}
