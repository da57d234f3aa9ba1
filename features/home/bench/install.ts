import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { packagePath } from '#runtime/package-path';

/** Installs Home Assistant in the cache, unless the environment names one. */
export function installHomeAssistant(cacheDir: string): void {
  if (process.env.SAYSO_TEST_HOME_ASSISTANT) return;
  const folder = join(cacheDir, 'home-assistant');
  execFileSync('bash', [packagePath('.ci/home-assistant'), folder], { stdio: ['ignore', 2, 2] });
  process.env.SAYSO_TEST_HOME_ASSISTANT = folder;
}
