import { type Command, Option } from 'commander';
import { runs } from '#terminal/declare';

export function declareGuidance(sayso: Command): void {
  const guidance = sayso.command('guidance').description('show or change the lessons that Sayso has learned');
  const actions = () => import('./actions.ts');
  runs(
    guidance.command('list', { isDefault: true }).description('show each, where it came from and how it has fared'),
    [],
    async () => (await actions()).list,
  );
  runs(
    guidance
      .command('add <layer> <text...>')
      .description('teach one: example, select, search-hints, search-depth, relevance or compose'),
    [new Option('--task <name>', 'the task that an example should select')],
    async () => (await actions()).add,
  );
  for (const [usage, description] of [
    ['edit <id> <text...>', 'reword one'],
    ['rollback <id>', 'take back its last edit'],
    ['disable <id>', 'stop using one'],
    ['enable <id>', 'use a disabled or retired one again'],
    ['remove <id>', 'delete one'],
  ] as const) {
    const action = usage.split(' ')[0] as 'edit' | 'rollback' | 'disable' | 'enable' | 'remove';
    runs(guidance.command(usage).description(description), [], async () => (await actions())[action]);
  }
}
