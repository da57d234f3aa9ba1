import { statSync } from 'node:fs';
import type { Settings } from '#protocol/settings';
import { packagePath } from '#runtime/package-path';
import { shortHash } from '../home.ts';

/** What a host fixes when it starts: its program and its resident models. A command that differs replaces it. */
export function hostSignature({ embeddingModel, threads }: Settings, modelsDir: string): string {
  const program = packagePath('dist/cli.js');
  return shortHash(JSON.stringify([program, statSync(program).ctimeMs, modelsDir, embeddingModel, threads]));
}
