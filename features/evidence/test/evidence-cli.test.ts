import { readdirSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { FEES, folderWith, LEASE, PETS } from '#test/evidence';
import { testHome } from '#test/sayso';

const home = testHome();
const dir = folderWith({ 'lease.md': LEASE, 'fees.md': FEES });
const unregistered = folderWith({ 'diary.md': 'My pets are a secret. [Why](why.md)\n' });

test('a query takes any folder, needs no language model, and writes nothing there', async () => {
  const { code, lines } = await home.run(['evidence', 'query', dir, 'pets', '--limit', '1', '--json']);
  expect(code).toBe(0);
  const passage = { path: 'lease.md', text: expect.stringContaining(PETS), digest: expect.stringMatching(/^\w{64}$/) };
  expect(lines).toMatchObject([{ outcome: 'found', passages: [passage] }]);
  expect(readdirSync(dir)).toEqual(['fees.md', 'lease.md']);
});

test('bad input exits 2 with one sentence, and a check with problems exits 1', async () => {
  expect(await home.run(['evidence', 'packet', dir, 'pets', '--max-items', 'many'])).toMatchObject({
    code: 2,
    stderr: 'sayso: The value "many" of --max-items is invalid: expected a whole number.\n',
  });
  expect((await home.run(['evidence', 'query', `${dir}/absent`, 'pets'])).code).toBe(2);
  const checked = await home.run(['evidence', 'check', unregistered]);
  expect(checked).toMatchObject({ code: 1, stdout: expect.stringMatching(/^diary\.md:1: broken-link/) });
});

async function connect(...flags) {
  const client = new Client({ name: 'test', version: '1.0.0' });
  const args = [packagePath('bin/sayso.js'), 'mcp', 'serve', ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: home.env }));
  onTestFinished(() => client.close());
  return client;
}

test('the official MCP client reads registered folders alone', async () => {
  await home.run(['folders', 'add', dir]);
  const client = await connect();
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(['evidence_query', 'evidence_packet', 'evidence_check']);
  expect(tools.every(({ annotations }) => annotations.readOnlyHint)).toBe(true);

  const use = (name, input) => client.callTool({ name, arguments: input });
  const found = JSON.stringify(await use('evidence_query', { text: 'pets' }));
  expect(found).toContain(PETS);
  expect(found).not.toContain('diary');
  expect((await use('evidence_packet', { text: 'pets', maxItems: 1 })).structuredContent.receipt.selected).toEqual([
    'E1',
  ]);
  expect((await use('evidence_check', {})).structuredContent).toEqual({ files: 2, total: 0, problems: [] });
  expect(await use('evidence_query', { text: 'pets', folders: [unregistered] })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('No registered folder') }],
  });
});

test('memory is offered over MCP when it is asked for', async () => {
  await home.run(['ask', 'remember that the spare key is under the mat']);
  const client = await connect('--memory');
  const result = await client.callTool({ name: 'memory_search', arguments: { text: 'spare key' } });
  expect(result.content[0].text).toContain('under the mat');
});
