import { type Command, Option } from 'commander';
import { runs } from '#terminal/declare';

const force = (): Option => new Option('--force', 'even if it has unapplied work');
const option = (flags: string, description: string): Option => new Option(flags, description);

type Action = Awaited<ReturnType<Parameters<typeof runs>[2]>>;

/** Declares a command whose subcommands are the exports of one module, which loads when one of them runs. */
function group<Name extends string>(
  parent: Command,
  load: () => Promise<Record<Name, Action>>,
  actions: [usage: NoInfer<Name> | `${NoInfer<Name>} ${string}`, description: string, options?: Option[]][],
): void {
  for (const [usage, description, options = []] of actions) {
    const command = parent.command(usage, { isDefault: usage === 'list' }).description(description);
    runs(command, options, async () => (await load())[command.name() as Name]);
  }
}

export function declareWorkspaces(sayso: Command): void {
  const parent = (name: string, description: string): Command => sayso.command(name).description(description);

  group(
    parent('folders', 'register the folders that Sayso may read and propose changes to'),
    () => import('./folders.ts'),
    [
      ['list', 'show them all'],
      [
        'add <path>',
        'register one, or change a registered one',
        [
          option('--name <name>', 'what you call it; the default is its own name'),
          option('--validator <command>', 'must pass, in the sandbox, before a change is applied; "" removes it'),
        ],
      ],
      ['remove <folder>', 'forget one, with its workspaces and proposals; its files stay', [force()]],
    ],
  );

  group(parent('proposals', 'inspect, apply and undo changes to your folders'), () => import('./proposals.ts'), [
    ['list', 'show the latest'],
    ['show [digest] [file]', 'print the diff of one; the default is the newest'],
    ['apply [digest]', 'approve this digest and apply it; with none, show the newest and ask'],
    ['undo [digest]', 'put back what one changed; with no digest, show the last applied and ask'],
    ['discard <digest>', 'drop one that has not been applied'],
  ]);

  group(parent('workspaces', 'the private copies in which tasks work'), () => import('./workspaces.ts'), [
    ['list', 'show them all'],
    ['show <id> [file]', 'print where one is, and the diff of its changes'],
    [
      'create',
      'prepare one to edit by hand',
      [
        option('--folder <folder>', 'as a copy of this folder'),
        option('--checkpoint <checkpoint>', "with this checkpoint's files"),
        option('--task <name>', 'with the files linked to this task'),
      ],
    ],
    [
      'propose <id>',
      'make a proposal of its changes',
      [option('--folder <folder>', 'for one that is no copy of a folder')],
    ],
    ['remove <id>', 'delete one', [force()]],
    ['collect', 'delete the old ones that have no unapplied work'],
  ]);

  group(parent('checkpoints', 'keep files of a workspace for later runs'), () => import('./checkpoints.ts'), [
    ['list', 'show them all'],
    ['show <checkpoint>', 'list the files of one'],
    [
      'create <workspace> [paths...]',
      'keep these paths of a workspace, or all of it',
      [option('--name <name>', "the default is the workspace's task"), option('--task <name>', 'link it to this task')],
    ],
    ['link <checkpoint> <task>', "have a task's new workspaces start with its files"],
    ['unlink <task>', "have a task's new workspaces start without one"],
    ['remove <checkpoint>', 'delete one'],
  ]);
}
