import { DEFAULT_LANGUAGE } from '#language/files';
import { formatList } from '#language/formats';
import { repliesIn } from '#language/replies';
import type { ChangedFile } from './protocol.ts';

export const say = repliesIn('features/workspaces/language');

const NAMED_PATHS = 3;

export function sayPaths(paths: string[], language = DEFAULT_LANGUAGE): string {
  if (paths.length <= NAMED_PATHS) return formatList(language, paths);
  const more = say(language, 'more_files', { count: paths.length - NAMED_PATHS + 1 });
  return formatList(language, [...paths.slice(0, NAMED_PATHS - 1), more]);
}

/** Such as "changes sum.js and adds 12 files". */
export function sayChanges(files: ChangedFile[], language = DEFAULT_LANGUAGE): string {
  const parts = ['changed', 'added', 'deleted'].flatMap((kind) => {
    const names = files.filter((file) => file.kind === kind).map(({ path }) => path.slice(path.lastIndexOf('/') + 1));
    if (names.length === 0) return [];
    const areNamed = names.length <= NAMED_PATHS && new Set(names).size === names.length;
    const said = areNamed ? formatList(language, names) : say(language, 'files', { count: names.length });
    return say(language, `files_${kind}`, { files: said });
  });
  return formatList(language, parts);
}

/** A state as a key of a `select` in a reply. */
export const stateKey = (state: string): string => state.replace('-', '_');
