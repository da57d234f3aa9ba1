/**
 * Makes test/fixtures/homes/NAME.tar.br: a home with a little of everything, made through the `sayso` command.
 * Build first. Add a fixture for a release that changes what is stored, and never make a released one again.
 *
 *     node --import tsx scripts/make-home-fixture.ts NAME
 */
import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompressSync, constants } from 'node:zlib';
import { packagePath } from '#runtime/package-path';
import { sampleData } from '#test/sample-data';
import { startScriptedModel } from '#test/scripted-model';

const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 } };

const name = process.argv[2];
if (!name) throw new Error('Name the fixture after the version that makes it.');
const root = mkdtempSync(join(tmpdir(), 'sayso-fixture-'));
const inherited = Object.entries(process.env).filter(([key]) => !/^(SAYSO_(?!MODELS)|OPENAI_|ANTHROPIC_)/.test(key));
const model = await startScriptedModel(() => 'Kestrels hover by facing into the wind.');
const env = {
  ...Object.fromEntries(inherited),
  SAYSO_HOME: join(root, 'home'),
  SAYSO_MODEL: 'scripted',
  OPENAI_BASE_URL: model.url,
};

/** The last record that the command prints. */
async function sayso(...args: string[]): Promise<Record<string, string>> {
  console.error(`sayso ${args.join(' ')}`);
  const { stdout } = await promisify(execFile)(process.execPath, [packagePath('bin/sayso.js'), '--json', ...args], {
    env,
  });
  return JSON.parse(stdout.trim().split('\n').at(-1) || '{}');
}

function write(path: string, text: string): string {
  const file = join(root, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

async function fill(): Promise<void> {
  await sayso('config', 'set', 'timeZone', 'Europe/Lisbon');
  await sayso('config', 'set', 'learnFacts', 'plain');
  await sayso('config', 'set', 'braveKey', 'not-a-real-key');
  write('home/tasks/birds.md', '---\ndescription: Talk about birds\n---\nAnswer as a birdwatcher would.\n');
  write('home/mcp.json', JSON.stringify({ mcpServers: { notebook: { command: 'false' } } }));
  write('device.json', JSON.stringify(await sayso('devices', 'add', 'kitchen')));

  const said = { id: 'm1', conversation: 'c1', role: 'user', text: 'We sailed to Tromsø.', at: '2021-06-01T10:00:00Z' };
  await sayso('memory', 'import', write('import.jsonl', `${JSON.stringify(said)}\n`));
  await sayso('ask', '--new', '--task', 'birds', 'How do kestrels hover?');
  await sayso('ask', 'add oat milk to my shopping list');
  await sayso('ask', 'set a pasta timer for 9 hours');
  await sayso('ask', 'pause the timer');
  for (const request of sampleData.requests) await sayso('ask', request);
  await sayso('ask', 'remember that my locker code is 4711');
  await sayso('memory', 'add', '--standing', 'I like short answers');
  await sayso('memory', 'forget', String((await sayso('memory', 'add', 'My old password was swordfish')).id));
  await sayso('guidance', 'add', 'example', '--task', 'birds', 'what is that on the feeder');

  await sayso('store', 'new', join(root, 'diary'));
  await sayso('store', 'publish', join(root, 'diary'), '--yes');
  await sayso('store', 'call', 'diary', 'add', '{"text": "saw a heron"}');

  const notes = dirname(write('notes/boiler.md', '# Boiler\n\nThe boiler was serviced in March.\n'));
  await sayso('folders', 'add', notes);
  await sayso('evidence', 'query', notes, 'when was the boiler serviced', '--record');
  const { id = '', dir = '' } = await sayso('workspaces', 'create', '--folder', 'notes');
  writeFileSync(join(dir, 'roof.md'), 'The roof was mended in May.\n');
  await sayso('checkpoints', 'create', id, '--name', 'mended');
  await sayso('workspaces', 'propose', id);

  await sayso('backup', join(root, 'backup.sayso.tar.gz'));
  // This empties the database's log, which would be most of the fixture.
  await sayso('memory', 'scrub');
}

try {
  await fill().finally(() => Promise.all([sayso('stop'), model.close()]));
  const kept = ['home', 'backup.sayso.tar.gz', 'device.json'];
  const tar = execFileSync('tar', ['-c', '-f', '-', '-C', root, '--exclude', '*.log', ...kept], { maxBuffer: 2 ** 30 });
  const file = packagePath('test/fixtures/homes', `${name}.tar.br`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, brotliCompressSync(tar, BROTLI));
  console.log(`${file}: ${statSync(file).size} bytes`);
} finally {
  rmSync(root, { recursive: true, force: true });
}
