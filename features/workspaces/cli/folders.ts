import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { GlobalFlags } from '#terminal/options';
import { print } from '#terminal/output';
import { withClient } from '#terminal/with-client';
import { printTable } from './listing.ts';

export function list(flags: GlobalFlags): Promise<void> {
  return withClient(flags, async (client) =>
    printTable(flags, {
      rows: (await client.call('folder.list', {})).folders,
      cells: ({ name, path, validator }) => [name, path, validator ? `validator: ${validator}` : ''],
      ifNone: 'No folder is registered. Add one with `sayso folders add PATH`.',
    }),
  );
}

export function add(flags: GlobalFlags & { name?: string; validator?: string }, path: string): Promise<void> {
  return withClient(flags, async (client) => {
    const { folder } = await client.call('folder.add', {
      path: resolve(path),
      name: flags.name,
      validator: flags.validator,
    });
    print(flags, folder, `${folder.path} is registered as "${folder.name}".`);
  });
}

export function remove(flags: GlobalFlags & { force?: boolean }, given: string): Promise<void> {
  return withClient(flags, async (client) => {
    const isPath = /^\.\.?$|\//.test(given) && existsSync(given);
    const { folder } = await client.call('folder.remove', {
      folder: isPath ? realpathSync(given) : given,
      force: flags.force,
    });
    print(flags, folder, `${folder.name} is no longer registered. Its files are untouched.`);
  });
}
