import { constants } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { delimiter, isAbsolute, join } from 'node:path';

export async function isExecutable(path: string): Promise<boolean> {
  return access(path, constants.X_OK).then(
    async () => (await stat(path)).isFile(),
    () => false,
  );
}

/** Where a program is. Relative entries of the PATH are skipped, since they would name the folder of a task. */
export async function onPath(name: string, path = process.env.PATH ?? ''): Promise<string | undefined> {
  const folders = new Set(path.split(delimiter).filter(isAbsolute));
  const candidates = [...folders].map((folder) => join(folder, name));
  return candidates[(await Promise.all(candidates.map(isExecutable))).indexOf(true)];
}
