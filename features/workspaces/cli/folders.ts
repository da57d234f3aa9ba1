import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { type GlobalFlags, hostCommand, print } from '#terminal/index';
import { printTable } from './print.ts';

export const list = hostCommand(async (client, flags) =>
  printTable(flags, {
    rows: (await client.call('folder.list', {})).folders,
    cells: ({ name, path, validator, problem }) => [
      name,
      problem ? `${path} (${problem})` : path,
      validator ? `validator: ${validator}` : '',
    ],
    ifNone: 'No folder is registered. Add one with `sayso folders add PATH`.',
  }),
);

export const add = hostCommand(
  async (client, flags: GlobalFlags & { name?: string; validator?: string }, path: string) => {
    const { name, validator } = flags;
    const { folder } = await client.call('folder.add', { path: resolve(path), name, validator });
    print(flags, folder, `${folder.path} is registered as "${folder.name}".`);
  },
);

export const remove = hostCommand(async (client, flags: GlobalFlags & { force?: boolean }, given: string) => {
  const isPath = /^\.\.?$|\//.test(given) && existsSync(given);
  const { folder } = await client.call('folder.remove', {
    folder: isPath ? realpathSync(given) : given,
    force: flags.force,
  });
  print(flags, folder, `${folder.name} is no longer registered. Its files are untouched.`);
});
