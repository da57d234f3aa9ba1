import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ask } from '#client/ask';
import { prepareCommand } from '#features/codex/command';
import { readyCodex } from '#features/codex/readiness';
import { packagePath } from '#runtime/package-path';
import { inScratchFolder } from '#runtime/sandbox/scratch';
import { CODEX, result, STYLES } from '#test/codex-model';
import { median, type Suite } from '../figure.ts';
import { serveSayso } from '../voice-to-voice/serve.ts';
import { JOB, type Setting, withSetting } from './setting.ts';

const ROUNDS = 20;
const FOLDER_FILES = 50;

/** The native program with Sayso's flags, timed from its spawn. */
async function bareStart({ url, nextStart }: Setting): Promise<number> {
  const account = { model: STYLES.javascript, endpoint: { url, key: '' } };
  const codex = await readyCodex({ setting: CODEX, account });
  if ('missing' in codex) throw new Error(codex.missing);
  return inScratchFolder(async (root) => {
    const workspace = { dir: join(root, 'work'), readOnly: [], env: {} };
    mkdirSync(workspace.dir);
    const { command, cwd, env } = await prepareCommand({ codex, account, workspace }, { root });
    const [started, spawnedAt] = [nextStart(), performance.now()];
    const child = spawn(codex.program, command.slice(1), { cwd, env, stdio: ['pipe', 'ignore', 'ignore'] });
    child.stdin.end(JOB.text);
    await once(child, 'exit');
    return (await started) - spawnedAt;
  });
}

async function addFolder({ env }: Setting, folder: string): Promise<void> {
  for (let n = 0; n < FOLDER_FILES; n++)
    writeFileSync(join(folder, `part-${n}.py`), `def part_${n}():\n    return ${n}\n`);
  const command = [packagePath('bin/sayso.js'), 'folders', 'add', folder, '--name', 'thesis'];
  await promisify(execFile)(process.execPath, command, { env: { ...process.env, ...env } });
}

/** From a client's request to Codex's first request of its model, less the same for Codex alone. Each has a new workspace. */
export const start: Suite = ({ limit = ROUNDS, report }) =>
  withSetting([result('Done.')], (setting) =>
    inScratchFolder(async (folder) => {
      const { client, stop } = await serveSayso(setting.url, { ...setting.env, SAYSO_MODEL: '' });
      async function hostedStart(text: string): Promise<number> {
        const [started, askedAt] = [setting.nextStart(), performance.now()];
        const { status, reply, error } = await ask(client, { text, new: true });
        if (status !== 'completed') throw new Error(`The task ended as ${status}: ${error?.message ?? reply}`);
        return (await started) - askedAt;
      }
      try {
        await addFolder(setting, folder);
        const rounds: Record<'bare' | 'empty' | 'folder', number>[] = [];
        // The first round warms the host, and is left out.
        for (let n = 0; n <= limit; n++) {
          rounds.push({
            bare: await bareStart(setting),
            empty: await hostedStart(JOB.text),
            folder: await hostedStart('Fix the failing test in my thesis folder'),
          });
        }
        const of = (measure: (round: (typeof rounds)[number]) => number): number =>
          median(rounds.slice(1).map(measure));
        report({
          name: 'codex-start',
          unit: 'ms',
          ours: of(({ empty }) => empty),
          peer: of(({ bare }) => bare),
          peerName: 'Codex alone',
        });
        report({ name: 'codex-start-added', unit: 'ms', ours: of(({ empty, bare }) => empty - bare) });
        report({
          name: 'codex-start-added-folder',
          unit: 'ms',
          ours: of(({ folder, bare }) => folder - bare),
        });
      } finally {
        await stop();
      }
    }),
  );
