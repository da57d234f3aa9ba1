import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { BenchContext } from '../figure.ts';

const run = promisify(execFile);

/** For a peer's process, since Python's ONNX Runtime and hub client report usage unless told not to. */
export const PEER_ENV: NodeJS.ProcessEnv = {
  ...process.env,
  ORT_DISABLE_TELEMETRY: '1',
  HF_HUB_DISABLE_TELEMETRY: '1',
};

/** The interpreter of a virtual environment that has `requirements`, made on first use and kept in the cache. */
export async function pythonWith(
  { name, requirements }: { name: string; requirements: string[] },
  { cacheDir, log }: Pick<BenchContext, 'cacheDir' | 'log'>,
): Promise<string> {
  const folder = join(cacheDir, name);
  const python = join(folder, 'bin/python');
  const record = join(folder, 'requirements.txt');
  const wanted = requirements.join('\n');
  if (!existsSync(record) || (await readFile(record, 'utf8')) !== wanted) {
    log(`installing ${requirements.join(' ')}`);
    await run('python3', ['-m', 'venv', folder]);
    await run(python, ['-m', 'pip', 'install', '--quiet', ...requirements]);
    await writeFile(record, wanted);
  }
  return python;
}
