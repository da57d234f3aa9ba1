import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';

const git = (args: string[], env: NodeJS.ProcessEnv = {}, cwd?: string): string =>
  execFileSync('git', args, { cwd, env: { ...process.env, ...env }, encoding: 'utf8', stdio: 'pipe' }).trim();

/** The git directory of `owner/name`, under any of the usual names for its clone. */
export function findClone(clones: string, repo: string): string | undefined {
  const names = [
    repo,
    repo.replace('/', '__'),
    repo.replace('/', '+'),
    repo.replace('/', '_'),
    repo.replace(/.*\//, ''),
  ];
  return names
    .flatMap((name) => [`${name}/.git`, `${name}.git`, name, `${name}/repo`])
    .map((name) => join(clones, name))
    .find((dir) => existsSync(join(dir, 'HEAD')));
}

/**
 * Makes the repository's scratch folder hold that commit, and returns the folder. The clone is only read. Files that
 * two commits share are not rewritten. Throws if the clone or the commit is missing.
 */
export function checkOut(options: { clones: string; scratch: string; repo: string; commit: string }): string {
  const { clones, scratch, repo, commit } = options;
  const gitDir = findClone(clones, repo);
  if (!gitDir) throw new Error(`there is no clone of ${repo} in ${clones}`);
  const folder = join(scratch, repo);
  mkdirSync(folder, { recursive: true });
  const env = { GIT_DIR: gitDir, GIT_WORK_TREE: folder, GIT_INDEX_FILE: `${folder}.index` };
  git(['read-tree', '--reset', '-u', commit], env, folder);
  return folder;
}
