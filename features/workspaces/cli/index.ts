import { addCommands, option } from '#terminal/declare';
import type { CliFeature } from '#terminal/index';

const force = option('--force', 'even if it has unapplied work');

export const cli: CliFeature = {
  commands(sayso) {
    const folders = sayso
      .command('folders')
      .description('register the folders that Sayso may read and propose changes to');
    addCommands(folders, () => import('./folders.ts'), {
      list: ['list', 'show them all'],
      add: [
        'add <path>',
        'register one, or change a registered one',
        option('--name <name>', 'what you call it; the default is its own name'),
        option('--validator <command>', 'must pass, in the sandbox, before a change is applied; "" removes it'),
      ],
      remove: ['remove <folder>', 'forget one, with its workspaces and proposals; its files stay', force],
    });

    const proposals = sayso.command('proposals').description('inspect, apply and undo changes to your folders');
    addCommands(proposals, () => import('./proposals.ts'), {
      list: ['list', 'show the latest'],
      show: ['show [digest] [file]', 'print the diff of one; the default is the newest'],
      apply: ['apply [digest]', 'approve this digest and apply it; with none, show the newest and ask'],
      undo: ['undo [digest]', 'put back what one changed; with no digest, show the last applied and ask'],
      discard: ['discard <digest>', 'drop one that has not been applied'],
    });

    const workspaces = sayso.command('workspaces').description('the private copies in which tasks work');
    addCommands(workspaces, () => import('./workspaces.ts'), {
      list: ['list', 'show them all'],
      show: ['show <id> [file]', 'print where one is, and the diff of its changes'],
      create: [
        'create',
        'prepare one to edit by hand',
        option('--folder <folder>', 'as a copy of this folder'),
        option('--checkpoint <checkpoint>', "with this checkpoint's files"),
        option('--task <name>', 'with the files linked to this task'),
      ],
      propose: [
        'propose <id>',
        'make a proposal of its changes',
        option('--folder <folder>', 'for one that is no copy of a folder'),
      ],
      remove: ['remove <id>', 'delete one', force],
      collect: ['collect', 'delete the old ones that have no unapplied work'],
    });

    const checkpoints = sayso.command('checkpoints').description('keep files of a workspace for later runs');
    addCommands(checkpoints, () => import('./checkpoints.ts'), {
      list: ['list', 'show them all'],
      show: ['show <checkpoint>', 'list the files of one'],
      create: [
        'create <workspace> [paths...]',
        'keep these paths of a workspace, or all of it',
        option('--name <name>', "the default is the workspace's task"),
        option('--task <name>', 'link it to this task'),
      ],
      link: ['link <checkpoint> <task>', "have a task's new workspaces start with its files"],
      unlink: ['unlink <task>', "have a task's new workspaces start without one"],
      remove: ['remove <checkpoint>', 'delete one'],
    });
  },
  checks: [{ name: 'sandbox', run: async () => (await import('./check.ts')).checkValidatorSandbox() }],
};
