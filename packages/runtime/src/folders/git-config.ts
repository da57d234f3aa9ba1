import { spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';

/** Git is asked again after a minute, since starting it takes longer than walking a small folder. */
const configured = new LRUCache<string, string>({
  max: 1,
  ttl: 60_000,
  memoMethod: () =>
    spawnSync('git', ['config', '--global', '--includes', '--path', 'core.excludesFile'], {
      encoding: 'utf8',
    }).stdout?.trim() ?? '',
});

/** The file of patterns that Git ignores in all of this user's repositories. */
export const usersIgnoreFile = (): string =>
  configured.memo(homedir()) || join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git', 'ignore');
