import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { afterAll } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { copyEmbeddedTemplate } from './databases.ts';
import { tempFolder } from './folders.ts';

export interface Run {
  code: number | null;
  stdout: string;
  stderr: string;
  /** Standard output as JSON Lines, when the command had `--json`. */
  // biome-ignore lint/suspicious/noExplicitAny: tests assert on whatever was printed.
  lines: any[];
}

export interface TestHome {
  dir: string;
  /** The whole environment of its commands: the machine's, without any setting of Sayso's but the models' folder. */
  env: NodeJS.ProcessEnv;
  run(args: string[], options?: { env?: NodeJS.ProcessEnv; input?: string }): Promise<Run>;
  /** For a command that the test talks to or interrupts. */
  start(args: string[], env?: NodeJS.ProcessEnv): { child: ChildProcessWithoutNullStreams; ended: Promise<Run> };
  /** Stops its background host. Any that is left is stopped after the test file. */
  stop(): Promise<void>;
}

/** The embedded model is one that does not exist, so that no test fetches or loads the default by accident. */
const USUAL_SETTINGS = {
  SAYSO_LEARN_FACTS: 'plain',
  SAYSO_SECOND_LOOK: 'off',
  SAYSO_LOCAL_MODEL: '/no/such/model.gguf',
};

const homes = new Set<TestHome>();
afterAll(() => Promise.all([...homes].map((home) => home.stop())));

/** A new home, and the real `sayso` command to run in it. */
export function testHome(settings: NodeJS.ProcessEnv = {}): TestHome {
  const dir = tempFolder();
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(SAYSO_(?!MODELS)|OPENAI_|ANTHROPIC_)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), SAYSO_HOME: dir, ...USUAL_SETTINGS, ...settings };

  const home: TestHome = {
    dir,
    env,
    start(args, extra) {
      homes.add(home);
      const child = spawn(process.execPath, [packagePath('bin/sayso.js'), ...args], { env: { ...env, ...extra } });
      const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
        ([stdout, stderr, [code]]) => {
          const lines = args.includes('--json') ? stdout.split('\n').filter(Boolean) : [];
          return { code, stdout, stderr, lines: lines.map((line) => JSON.parse(line)) };
        },
      );
      return { child, ended };
    },
    run(args, options = {}) {
      const { child, ended } = home.start(args, options.env);
      child.stdin.on('error', () => {}).end(options.input);
      return ended;
    },
    async stop() {
      await home.run(['stop']);
      homes.delete(home);
    },
  };
  return home;
}

/** A new home whose embedded database is already migrated, which saves seconds in a test that is not about a first start. */
export function migratedHome(settings: NodeJS.ProcessEnv = {}): TestHome {
  const home = testHome(settings);
  if (!settings.SAYSO_DATABASE_URL) copyEmbeddedTemplate(home.dir);
  return home;
}
