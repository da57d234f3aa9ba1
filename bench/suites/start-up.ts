import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packagePath } from '#runtime/package-path';
import { startScriptedModel } from '#test/scripted-model';
import { median, type Suite } from '../figure.ts';

const RUNS = 7;
const run = promisify(execFile);

async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

async function residentMegabytes(doctor: { stdout: string }): Promise<number> {
  const pid = /host process (\d+)/.exec(doctor.stdout)?.[1] ?? '';
  return Number((await run('ps', ['-o', 'rss=', '-p', pid])).stdout) / 1024;
}

/** Whole commands, as a shell would time them, beside Node starting with nothing to do. Models are already cached. */
const startUp: Suite = async ({ limit = RUNS, report }) => {
  const model = await startScriptedModel(() => 'Paris.');
  const samples = new Map<string, number[]>();
  const add = (name: string, value: number): unknown => samples.set(name, [...(samples.get(name) ?? []), value]);

  for (let n = 0; n < limit; n++) {
    const home = mkdtempSync(join(tmpdir(), 'sayso-bench-'));
    const env = {
      ...process.env,
      SAYSO_HOME: home,
      SAYSO_MODEL: 'scripted',
      OPENAI_BASE_URL: model.url,
      SAYSO_DATABASE_URL: '',
    };
    const sayso = (...args: string[]): Promise<{ stdout: string }> =>
      run(process.execPath, [packagePath('bin/sayso.js'), ...args], { env });
    const ask = (): Promise<number> => timed(() => sayso('ask', 'What is the capital of France?'));
    try {
      add('node', await timed(() => run(process.execPath, ['-e', ''])));
      add('help', await timed(() => sayso('--help')));
      add('ask-new-home', await ask());
      await sayso('stop');
      add('ask-cold', await ask());
      add('ask-warm', await ask());
      await sayso('voice-turn', packagePath('examples/timer.wav'));
      add('memory', await residentMegabytes(await sayso('doctor')));
    } finally {
      await sayso('stop');
      rmSync(home, { recursive: true });
    }
  }
  await model.close();

  const of = (name: string): number => median(samples.get(name) ?? []);
  for (const name of ['help', 'ask-new-home', 'ask-cold', 'ask-warm']) {
    report({ name, unit: 'ms', ours: of(name), peer: of('node'), peerName: 'an empty Node program' });
  }
  report({ name: 'host-memory', unit: 'MB', ours: of('memory') });
};

export default startUp;
