import { listed } from '#language/sentence';
import type { ChangedFile } from './protocol.ts';
import { countFiles } from './wording.ts';

const NAMED_PATHS = 3;

export function sayPaths(paths: string[]): string {
  if (paths.length <= NAMED_PATHS) return listed(paths);
  return listed([...paths.slice(0, NAMED_PATHS - 1), `${paths.length - NAMED_PATHS + 1} more files`]);
}

const VERBS = { changed: 'changes', added: 'adds', deleted: 'deletes' } as const;

/** Such as "changes sum.js and adds 12 files". */
export function sayChanges(files: ChangedFile[]): string {
  const parts = Object.entries(VERBS).flatMap(([kind, verb]) => {
    const names = files.filter((file) => file.kind === kind).map(({ path }) => path.slice(path.lastIndexOf('/') + 1));
    if (names.length === 0) return [];
    return `${verb} ${names.length <= NAMED_PATHS && new Set(names).size === names.length ? listed(names) : countFiles(names.length)}`;
  });
  return listed(parts);
}
