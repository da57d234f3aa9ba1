import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { TaskEdit } from '#agent/tasks/applications';
import { refuse, SaysoError } from '#protocol/index';
import { readApplication } from '../application.ts';
import { buildPanel, buildStore, buildTests, type Script } from '../build.ts';
import { answerer } from '../callbacks.ts';
import { noRows, type Rows } from '../data/overlay.ts';
import { parseDefinition } from '../definition.ts';
import { load } from '../jobs.ts';
import { LONG_JOB } from '../limits.ts';
import { outlineOf, type Program } from '../outline.ts';
import { renderPanel } from '../panels/render.ts';
import type { StoreTest } from '../protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { parseAuthored, parseManifest } from '../store-json.ts';
import type { Files } from '../types.ts';
import { located, startTrial, type Trial } from './trial.ts';

const SHOWN_LOGS = 20;
const SHOWN_LOG_CHARACTERS = 500;
const testNames = z.array(z.string().max(200)).min(1, 'expected at least one test()').max(200);

interface Examination {
  sandbox: Sandbox;
  store: string;
  files: Files;
  /** The Store's real data, which is only read. */
  current?: { rows: Rows; version: number };
  /** Refuses an edit of a task that has changed since. */
  see(edits: TaskEdit[]): Promise<Program['seen']>;
  signal?: AbortSignal;
}

/**
 * Builds a Store and puts it through every check. It returns `built` only if every check passed.
 * None of its code runs outside the sandbox.
 */
export async function examine({ sandbox, store, files, current, see, signal }: Examination) {
  const checks: StoreTest['checks'] = [];
  let logs: string[] = [];
  const onLog = (text: string): void => {
    logs = [...logs, text.slice(0, SHOWN_LOG_CHARACTERS)].slice(-SHOWN_LOGS);
  };
  async function check<T>(name: string, work: () => Promise<T>): Promise<T | undefined> {
    logs = [];
    try {
      const result = await work();
      checks.push({ name, passed: true, logs: [] });
      return result;
    } catch (error) {
      if (!(error instanceof SaysoError) || !['usage', 'refused'].includes(error.code)) throw error;
      checks.push({ name, passed: false, error: error.message, logs });
      return undefined;
    }
  }

  const evaluate = (script: Script): Promise<unknown> =>
    load({ sandbox, code: script.code, key: randomUUID(), signal }, onLog).catch(located(script));

  const built = await check('builds', async () => {
    const manifest = parseManifest(files['store.json']);
    const { grants, parameters } = manifest;
    const application = readApplication({ store, manifest, files });
    const [script, tests, panel] = await Promise.all([buildStore(files), buildTests(files), buildPanel(files)]);
    const { code } = script;
    const definition = parseDefinition(await evaluate(script));
    if (definition.watches && !grants.turns) refuse('onTurn needs the grant "turns" in store.json.');
    const names = parseAuthored(testNames, await evaluate(tests), 'store.test.ts');
    const seen = await see(application.edits);
    const program: Program = { ...definition, code, grants, parameters, application, seen };
    return { program, script, tests, names, panel, outline: outlineOf(program, manifest, panel !== undefined) };
  });
  if (!built) return { checks };
  const { program, script, tests, names, panel, outline } = built;

  async function opened({ rows, version } = { rows: noRows, version: 0 }): Promise<Trial> {
    const trial = startTrial({ sandbox, program, script, rows, onLog, signal });
    await trial.open(version);
    return trial;
  }

  const fresh = await check('starts, and starts again', async () => {
    const trial = await opened();
    await trial.restart();
    return trial;
  });
  if (!fresh) return { checks };

  for (const [index, name] of names.entries()) {
    await check(name, async () => {
      const { answer } = await opened();
      const run = { key: randomUUID(), code: tests.code, allowance: LONG_JOB, answer, signal };
      await sandbox.run({ ...run, job: { kind: 'test', index } }).catch(located(tests));
    });
  }

  const migrated =
    current &&
    (await check('migrates a copy of the current data', async () => {
      if (current.version > program.migrations) {
        const had = `The data of ${store} has had ${current.version} migrations, and store.ts has ${program.migrations}.`;
        const afresh = `start afresh with \`sayso store remove ${store} --delete-data\``;
        refuse(`${had} Put the others back (\`sayso store export ${store}\` has them), or ${afresh}.`);
      }
      return opened(current);
    }));

  if (panel !== undefined) {
    await check('renders its panel', async () => {
      for (const trial of migrated ? [fresh, migrated] : [fresh]) {
        await renderPanel({
          script: panel,
          evaluate: (code) =>
            sandbox.run({ code, allowance: LONG_JOB, answer: answerer({ mayChange: false, onLog }), signal }),
          read: (name, input) => trial.call({ name, input, effect: 'read' }),
        });
      }
    });
  }
  return { checks, built: checks.every(({ passed }) => passed) ? { program, outline, panel } : undefined };
}
