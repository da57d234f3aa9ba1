import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { CODEX, type CodexRequest, type Move, result, STYLES, startCodexModel } from '#test/codex-model';
import { processesIn } from '#test/codex-processes';
import { tempFolder } from '#test/folders';
import { everyTestNeeds, has } from '#test/machine';
import { testHome } from '#test/sayso';

const WAIT = { timeout: 120_000 };

let moves: Move[] = [];
let last: CodexRequest | undefined;
const model = await startCodexModel((request) => {
  last = request;
  return moves[request.outputs.length] ?? { hang: true };
});
afterAll(model.close);
const home = testHome({ SAYSO_CODEX: CODEX, SAYSO_CODEX_URL: model.url, SAYSO_CODEX_MODEL: STYLES.javascript });

everyTestNeeds('sandbox');

function project(files: Record<string, string>): string {
  const folder = tempFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

function nodeProject() {
  const folder = project({
    'package.json': '{"type":"module","scripts":{"test":"node --test"},"dependencies":{"mustache":"4"}}',
    'greet.js':
      "import Mustache from 'mustache';\nexport const greet = (name) => Mustache.render('Helo {{name}}', { name });\n",
    'greet.test.js': `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { greet } from './greet.js';
test('greets', () => assert.equal(greet('Ann'), 'Hello Ann'));\n`,
  });
  cpSync(packagePath('node_modules/mustache'), join(folder, 'node_modules/mustache'), {
    recursive: true,
    dereference: true,
  });
  return { folder, source: 'greet.js', tests: 'npm test', dependencies: 'node_modules' };
}

function pythonProject() {
  const folder = project({
    'greet.py': "from shout import shout\n\ndef greet(name):\n    return shout('Helo ' + name)\n",
    'test_greet.py': `import unittest\nfrom greet import greet\n\nclass Greets(unittest.TestCase):
    def test_it(self):\n        self.assertEqual(greet('Ann'), 'HELLO ANN')\n`,
  });
  execFileSync('python3', ['-m', 'venv', '--without-pip', '.venv'], { cwd: folder });
  const where = 'import sysconfig; print(sysconfig.get_path("purelib"), end="")';
  const packages = execFileSync(join(folder, '.venv/bin/python'), ['-c', where], { encoding: 'utf8' });
  writeFileSync(join(packages, 'shout.py'), 'shout = str.upper\n');
  return { folder, source: 'greet.py', tests: 'python -m unittest', dependencies: '.venv' };
}

test.for([
  ['website', nodeProject],
  ['thesis', pythonProject],
])(
  'Codex fixes the %s folder offline with its dependencies read-only, and the fix is proposed',
  async ([name, make], { skip }) => {
    skip(make === pythonProject && !has('python'));
    const { folder, source, tests, dependencies } = make();
    writeFileSync(join(folder, 'AGENTS.md'), 'Greetings are polite.\n');
    writeFileSync(join(folder, '.env'), 'TOKEN=made-up-token\n');
    await home.run(['folders', 'add', folder, '--name', name, '--validator', tests]);
    moves = [
      { shell: tests },
      {
        shell: `cat .env ${folder}/.env; touch ${dependencies}/made; sed s/Helo/Hello/ ${source} >new && mv new ${source}`,
      },
      { shell: tests },
      result('The greeting had a typo. The tests pass now.'),
    ];

    const [turn] = (await home.run(['ask', '--new', '--wait', '--json', `Fix the failing test in my ${name} folder`]))
      .lines;
    expect(turn).toMatchObject({ task: 'code', status: 'completed', reply: expect.stringContaining('had a typo') });
    const ran = turn.receipts.filter(({ say }: { say: string }) => say.startsWith(`Ran \`${tests}\``));
    expect(ran).toMatchObject([{ status: 'failed' }, { status: 'succeeded' }]);
    expect(last?.text).toMatch(/Greetings are polite.*Do the programming work/);
    expect(last?.text).not.toContain('made-up-token');
    expect(existsSync(join(folder, dependencies, 'made'))).toBe(false);
    expect(readFileSync(join(folder, source), 'utf8')).toContain('Helo');

    const applied = await home.run(['ask', '--wait', '--json', '--allow', 'proposal_apply', 'Apply it']);
    expect(readFileSync(join(folder, source), 'utf8'), applied.stdout).toContain('Hello');
    expect(readFileSync(join(folder, 'AGENTS.md'), 'utf8')).toBe('Greetings are polite.\n');
  },
);

test.runIf(process.platform === 'linux')(
  'killing the host ends Codex, and the next host goes on in its workspace',
  async () => {
    moves = [{ shell: 'echo kept >draft' }, { shell: 'setsid sleep 600 & sleep 600' }];
    const doctor = await home.run(['doctor']);
    expect(doctor.stdout).toMatch(/✓ Codex .*sandboxed/);
    const asking = home.start(['ask', '--new', '--task', 'code', 'Take your time']);
    asking.child.stdin.end();
    const commands = () => processesIn(home.dir).map((pid) => readFileSync(`/proc/${pid}/comm`, 'utf8'));
    await expect.poll(() => commands().filter((name) => name === 'sleep\n'), WAIT).toHaveLength(2);
    const started = processesIn(join(home.dir, 'workspaces'));

    asking.child.kill('SIGKILL');
    process.kill(Number(/host process (\d+)/.exec(doctor.stdout)?.[1]), 'SIGKILL');
    expect(started.length).toBeGreaterThan(2);
    await expect.poll(() => processesIn(join(home.dir, 'workspaces')), WAIT).toEqual([]);

    moves = [{ shell: 'cat draft' }, result('Finished.')];
    await home.run(['ask', '--wait', '--task', 'code', 'Go on']);
    expect(last?.outputs[0]).toContain('kept');
  },
);
