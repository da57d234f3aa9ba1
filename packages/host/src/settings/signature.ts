import { statSync } from 'node:fs';
import type { Settings } from '#protocol/index';
import { shortHash } from '#runtime/home';
import { packagePath } from '#runtime/package-path';

/** What `sayso serve` answers while it restarts after an update. A command that gets it starts no host of its own. */
export const RESTARTING = 'Sayso has been updated, and `sayso serve` is starting again.';

/** It changes when the program is updated. Undefined while the program is not installed. */
export const programStamp = (): number | undefined =>
  statSync(packagePath('dist/cli.js'), { throwIfNoEntry: false })?.ctimeMs;

/** What a host fixes when it starts: its program and its resident models. A command that differs replaces it. */
export function hostSignature({ embeddingModel, threads }: Settings, modelsDir: string): string {
  return shortHash(JSON.stringify([packagePath('dist/cli.js'), programStamp(), modelsDir, embeddingModel, threads]));
}
