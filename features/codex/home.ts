import { existsSync } from 'node:fs';
import { mkdir, symlink } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Account } from './account.ts';

const LOGIN_FILES = ['auth.json', 'auth.lock'];

export const usersHome = (): string => resolve(process.env.CODEX_HOME || join(homedir(), '.codex'));
export const hasLoginFile = (): boolean => existsSync(join(usersHome(), 'auth.json'));

/**
 * A `CODEX_HOME` for one run, so that it has none of the user's instructions or skills and leaves no record. A login
 * is linked and never copied, because Codex renews it in place. One in a keyring is found only from the user's own home.
 */
export async function makeHome(root: string, { endpoint }: Account): Promise<string> {
  if (!endpoint && !hasLoginFile()) return usersHome();
  const home = join(root, 'home');
  await mkdir(home);
  if (!endpoint) await Promise.all(LOGIN_FILES.map((name) => symlink(join(usersHome(), name), join(home, name))));
  return home;
}
