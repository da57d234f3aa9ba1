import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { checkSandbox } from '#runtime/sandbox/sandbox';
import { missingBuildTools } from '#voice/stt/whisper-node-build';
import { chromiumPath } from './chromium.ts';

const runs = (program: string, ...args: string[]): boolean => spawnSync(program, args).status === 0;

/** What some tests need besides Node. `check` may also throw to say no. */
export const PREREQUISITES = {
  chromium: { tests: 'the panel', get: 'apt install chromium', check: () => chromiumPath !== undefined },
  postgres: {
    tests: 'a Postgres server',
    get: 'set SAYSO_TEST_DATABASE_URL',
    check: () => Boolean(process.env.SAYSO_TEST_DATABASE_URL),
  },
  homeAssistant: {
    tests: 'Home Assistant',
    get: 'run `bash .ci/home-assistant FOLDER` and set SAYSO_TEST_HOME_ASSISTANT to it',
    check: () => Boolean(process.env.SAYSO_TEST_HOME_ASSISTANT),
  },
  sandbox: {
    tests: 'Codex and validators',
    get: 'apt install bubblewrap, and allow user namespaces',
    check: () => checkSandbox().then(() => true),
  },
  python: {
    tests: 'Python projects',
    get: 'apt install python3-venv',
    check: () => runs('python3', '-c', 'import venv'),
  },
  compiler: {
    tests: 'whisper-node',
    get: 'apt install build-essential',
    check: () => missingBuildTools().length === 0,
  },
  mail: {
    tests: 'mail',
    get: 'run them as root, after `bash .ci/mail-servers`',
    check: () => process.getuid?.() === 0 && ['/usr/sbin/dovecot', '/usr/lib/postfix/sbin/master'].every(existsSync),
  },
  radicale: { tests: 'the calendar', get: 'apt install radicale', check: () => runs('radicale', '--version') },
  git: { tests: "a folder's history", get: 'apt install git', check: () => runs('git', '--version') },
  prlimit: {
    tests: 'a full disk',
    get: 'apt install util-linux',
    check: () => process.platform !== 'linux' || runs('prlimit', '--version'),
  },
};
export type Prerequisite = keyof typeof PREREQUISITES;

export async function findMissing(): Promise<Prerequisite[]> {
  const names = Object.keys(PREREQUISITES) as Prerequisite[];
  const found = await Promise.all(names.map((name) => Promise.resolve(PREREQUISITES[name].check()).catch(() => false)));
  return names.filter((_, at) => !found[at]);
}
