import { type Command, Option } from 'commander';
import { runs } from '#terminal/declare';

export function declareBackup(sayso: Command): void {
  runs(
    sayso.command('backup [path]').description('write the home and its database to one new file, while Sayso runs'),
    [],
    async () => (await import('./backup.ts')).backup,
  );
  runs(
    sayso
      .command('restore <file>')
      .description('replace this home and its database with a backup, keeping what was there'),
    [new Option('--check', 'only check that the backup is whole')],
    async () => (await import('./restore.ts')).restore,
  );
}
