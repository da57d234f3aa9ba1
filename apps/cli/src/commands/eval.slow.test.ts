import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { tempFolder } from '#test/folders';
import { ADD_NOTE, stdioServer } from '#test/mcp';
import { testHome } from '#test/sayso';
import { startScriptedModel } from '#test/scripted-model';

const model = await startScriptedModel(({ system, tools }) => {
  if (tools.includes('notes__add')) return 'Which note?';
  return system.includes('Rhyme always') ? 'Roses are red.' : 'Hello.';
});
afterAll(() => model.close());
const served = { SAYSO_MODEL: 'scripted', OPENAI_BASE_URL: model.url };

const SCENARIOS = `
- name: leaves things behind
  turns:
    - { audio: timer.wav, receipts: [timer_start] }
    - { text: Add milk to my shopping list, receipts: [{ tool: list_add, arguments: { items: [Milk] } }] }
    - { text: Remember that my code is 4512, receipts: [memory_save] }
- name: sees none of them
  turns:
    - { text: Do I have any timers?, reply: no timers }
    - { text: What lists do I have?, reply: { excludes: shopping } }
    - { text: What do you know about me?, reply: { excludes: 4512 } }
- { text: compose a couplet, task: poet, reply: roses }
- text: Set a timer for 5 minutes
`;

test("eval runs the user's tasks apart from their data, and each scenario apart from the others", async () => {
  const [dir, temporary] = [tempFolder(), tempFolder()];
  const home = testHome(served);
  for (const folder of ['tasks', 'instructions']) mkdirSync(join(home.dir, folder));
  writeFileSync(join(home.dir, 'instructions/rhyme.md'), 'Rhyme always.');
  const task = '---\ndescription: Poems\nexamples: [compose a couplet]\ninstructions: [rhyme]\n---\n';
  writeFileSync(join(home.dir, 'tasks/poet.md'), task);
  copyFileSync(packagePath('examples/timer.wav'), join(dir, 'timer.wav'));
  writeFileSync(join(dir, 'mine.yaml'), SCENARIOS);

  // The model's port speaks no Postgres, so using this database would fail.
  const env = { TMPDIR: temporary, SAYSO_DATABASE_URL: model.url.replace('http', 'postgres') };
  const { code, lines } = await home.run(['eval', join(dir, 'mine.yaml'), '--json'], { env });
  expect(lines).toMatchObject([
    { passed: true },
    { passed: true },
    { passed: true, modelCalls: 1 },
    { passed: false, unaskedChanges: 1 },
    { totals: { scenarios: 4, passed: 3, unaskedChanges: 1 } },
  ]);
  expect(code).toBe(1);
  expect(readdirSync(home.dir).sort()).toEqual(['instructions', 'tasks']);
  expect(readdirSync(temporary).filter((name) => name.startsWith('sayso'))).toEqual([]);
});

test("eval starts the user's MCP servers only when it is asked to", async () => {
  const [home, server] = [testHome(served), stdioServer([ADD_NOTE])];
  writeFileSync(join(home.dir, 'mcp.json'), JSON.stringify({ mcpServers: { notes: server.entry } }));
  const file = join(tempFolder(), 'notes.yaml');
  writeFileSync(file, '- { text: Save a note in the notebook, task: notes }');
  expect((await home.run(['eval', file])).code).toBe(1);
  expect(server.logged('pid')).toEqual([]);
  expect((await home.run(['eval', file, '--mcp'])).code).toBe(0);
});

test('eval exits 0 when all is right, and 2 for a file that it cannot read', async () => {
  const home = testHome(served);
  expect(await home.run(['eval', '--only', '1'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('1 of 1 right'),
  });
  expect(await home.run(['eval', 'missing.yaml'])).toMatchObject({ code: 2, stdout: '' });
});

test('usage shows a call that another command made, and the cap then stops the next', async () => {
  const home = testHome({ ...served, SAYSO_DAILY_TOKENS: '10' });
  await home.run(['ask', 'Tell me a joke']);
  expect((await home.run(['usage', '--json'])).lines).toMatchObject([
    { model: 'scripted', task: 'converse', calls: 1 },
  ]);
  expect((await home.run(['usage'])).stdout).toMatch(/^total +1 /m);
  const stopped = await home.run(['ask', 'Tell me a joke']);
  expect([stopped.code, stopped.stderr]).toEqual([1, expect.stringContaining('cap of 10 tokens')]);
});
