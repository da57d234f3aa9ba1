import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { overridesFrom } from '#server/installation';
import { calling, testHost } from '#test/host';
import { ADD_NOTE, isRunning, mcpTool, stdioServer, writeMcpJson } from '#test/mcp';
import { testHome } from '#test/sayso';
import { startScriptedModel } from '#test/scripted-model';

const { host, script, ask, requests, writeTask } = await testHost('embedded');
const handlers = host.handlersFor(overridesFrom({}));
const never = new AbortController().signal;
const tasksDir = join(host.home, 'tasks');
const SOON = { timeout: 30_000 };
const readOnly = { annotations: { readOnlyHint: true } };

const list = (wait = true) => handlers['mcp.list']({ wait }, never);
const taskFiles = () => (existsSync(tasksDir) ? readdirSync(tasksDir) : []);
const taskText = (name: string) => readFileSync(join(tasksDir, `${name}.md`), 'utf8');

async function connect(tools: object[], fields = {}, name = 'notes') {
  const server = stdioServer(tools);
  writeMcpJson(host.home, { [name]: { ...server.entry, ...fields } });
  await list();
  return server;
}

async function callTool(tool: string, input = {}) {
  script({ execute: [calling(tool, input), 'There.'] });
  return (await ask('use my notes', { task: 'notes', allow: [tool] })).receipts[0];
}

beforeEach(async () => {
  writeMcpJson(host.home, {});
  rmSync(tasksDir, { recursive: true, force: true });
  await list();
});

describe('calls', () => {
  test('a server that was just written into mcp.json is selected, and its tool asks first', async () => {
    const server = await connect([ADD_NOTE]);
    script({ execute: [calling('notes__add', { text: 'boiler serviced' }), 'Noted.'] });
    const result = await ask('save a note in the notebook');
    expect(result).toMatchObject({ task: 'notes', status: 'needs-approval' });
    expect(server.logged('call')).toEqual([]);

    expect(await callTool('notes__add', { text: 'boiler' })).toMatchObject({ status: 'succeeded', effect: 'change' });
    expect(server.logged('call')).toEqual([{ call: 'add', input: { text: 'boiler' } }]);
  });

  test("arguments that break the server's schema never reach it", async () => {
    const server = await connect([ADD_NOTE]);
    expect(await callTool('notes__add', { text: 5 })).toMatchObject({ status: 'refused' });
    expect(server.logged('call')).toEqual([]);
  });

  test('a read-only mark counts only for a trusted server, and trusting it restarts nothing', async () => {
    const server = await connect([mcpTool('find', 'Find notes', readOnly)]);
    const find = () => host.toolbox.all().find(({ name }) => name === 'notes__find');
    expect(find()).toMatchObject({ effect: 'change', approval: 'always' });
    writeMcpJson(host.home, { notes: { ...server.entry, trustReadOnly: true } });
    expect(find()).toMatchObject({ effect: 'read', approval: 'after-outside-text' });
    expect(server.logged('pid')).toHaveLength(1);
  });

  test('an error result is a failure; a death in flight is uncertain, is not resent, and the server comes back', async () => {
    const server = await connect([ADD_NOTE, mcpTool('fail', 'Fail'), mcpTool('die', 'Die')]);
    expect(await callTool('notes__fail')).toMatchObject({
      status: 'failed',
      say: expect.stringContaining('disk is full'),
    });
    expect(await callTool('notes__die')).toMatchObject({ status: 'uncertain' });
    await expect.poll(() => server.logged('pid'), SOON).toHaveLength(2);
    expect(await callTool('notes__add', { text: 'again' })).toMatchObject({ status: 'succeeded' });
    expect(server.logged('call').map(({ call }) => call)).toEqual(['fail', 'die', 'add']);
  });

  test('a timeout is uncertain, and the server is told to stop', async () => {
    const server = await connect([mcpTool('hang', 'Hang')], { timeoutSeconds: 0.5 });
    expect(await callTool('notes__hang')).toMatchObject({ status: 'uncertain' });
    await expect.poll(() => server.logged('cancelled'), SOON).toHaveLength(1);
  });

  test('a long result is paged, and a picture is only named', async () => {
    await connect([mcpTool('long', 'Long'), mcpTool('picture', 'Picture')]);
    const nextPage = ({ toolResults }: { toolResults: string[] }) =>
      calling('result_page', { result: /result \\"(\w+)/.exec(toolResults[0] ?? '')?.[1], page: 2 });
    script({ execute: [calling('notes__long', {}), nextPage, 'There.'] });
    await ask('read it', { task: 'notes', allow: ['notes__long'] });
    const seen = requests.filter(({ purpose }) => purpose === 'execute').slice(1, 3);
    const [first, second] = seen.map(({ toolResults }) => JSON.parse(toolResults.at(-1) ?? '').data.text);
    expect(second).not.toBe('');
    expect(
      Array.from({ length: 2000 }, (_, i) => `line ${i}`)
        .join('\n')
        .startsWith(first + second),
    ).toBe(true);
    expect((await callTool('notes__picture'))?.say).toContain('[image, image/png, 3 kB, not shown]');
  });
});

describe('tasks', () => {
  test("a made task follows the server's tools until it is edited", async () => {
    const announce = mcpTool('announce', 'Announce');
    const server = await connect([announce]);
    server.setTools([announce, ADD_NOTE]);
    await callTool('notes__announce');
    await expect.poll(() => taskText('notes'), SOON).toContain('save a note in the notebook');

    appendFileSync(join(tasksDir, 'notes.md'), 'Be brief.\n');
    const edited = taskText('notes');
    server.setTools([announce]);
    await callTool('notes__announce');
    await expect.poll(async () => (await list()).servers[0]?.tools, SOON).toHaveLength(1);
    await handlers['mcp.remove']({ name: 'notes' }, never);
    expect(taskText('notes')).toBe(edited);
  });

  test('a shipped task keeps its name, and removing the server ends it and its unedited task', async () => {
    const server = await connect([ADD_NOTE], {}, 'memory');
    expect(taskFiles()).toEqual(['memory-mcp.md']);
    await handlers['mcp.remove']({ name: 'memory' }, never);
    expect(taskFiles()).toEqual([]);
    await expect.poll(() => isRunning(server.logged('pid')[0].pid), SOON).toBe(false);
  });

  test("a made task gives way to the user's own task for the same tools", async () => {
    await connect([ADD_NOTE]);
    writeTask('jot', '---\ndescription: Keep notes\ntools: ["notes__*"]\n---\n');
    await host.mcp.ready();
    expect(taskFiles()).toEqual(['jot.md']);
  });

  test('of 200 tools a prompt holds a few, and a short follow-up keeps the one in use', async () => {
    const things = 'invoice customer ticket album recipe playlist contact photo branch parcel'.split(' ');
    const all = [...things, ...things.map((thing) => `${thing} label`)].flatMap((thing) =>
      'create delete list rename share archive export copy count print'
        .split(' ')
        .map((verb) => mcpTool(`${verb} ${thing}`, `${verb} a ${thing}`)),
    );
    await connect(all, {}, 'office');
    script({ execute: ['Which one?'] });
    await ask('get rid of the bill from March', { task: 'office' });
    await ask('the second', { task: 'office' });
    await ask('send my cooking recipe to the printer', { task: 'office' });
    const offered = requests.filter(({ purpose }) => purpose === 'execute').map(({ tools }) => tools);
    expect(offered.map((tools) => tools.length <= 13)).toEqual([true, true, true]);
    expect(offered[0]).toContain('office__delete_invoice');
    expect(offered[1]).toContain('office__delete_invoice');
    expect(offered[2]).toContain('office__print_recipe');
  });
});

describe('faults', () => {
  test('a bad entry names its cause, and leaves the other servers working', async () => {
    const crash = {
      command: process.execPath,
      args: ['-e', 'throw Error("bad key " + process.env.KEY)'],
      env: { KEY: 'sk-12345' },
    };
    writeMcpJson(host.home, {
      a: { command: 'no-such-program' },
      b: { args: 'x' },
      c: crash,
      d: stdioServer([ADD_NOTE]).entry,
    });
    expect((await list()).servers.map(({ error }) => error)).toEqual([
      expect.stringContaining('no-such-program was not found'),
      expect.stringContaining('"args" is invalid'),
      'It exited with code 1: Error: bad key [hidden]',
      null,
    ]);
  });

  test('a broken file names its line, and stops neither turns nor running servers', async () => {
    await connect([ADD_NOTE]);
    writeFileSync(join(host.home, 'mcp.json'), '{\n"mcpServers": {"notes" 1}}');
    expect((await list()).error).toContain('line 2');
    expect(await callTool('notes__add', { text: 'still' })).toMatchObject({ status: 'succeeded' });
  });

  test('a server that never answers is waited for once, and its task says why it cannot run', async () => {
    const server = stdioServer([ADD_NOTE]);
    server.silence();
    writeMcpJson(host.home, { notes: server.entry });
    writeTask('jot', '---\ndescription: Keep notes\ntools: ["notes__*"]\n---\n');
    script({});
    expect((await ask('note this', { task: 'jot' })).reply).toBe("I can't use notes. It has not answered yet.");
    expect(host.mcp.current().servers[0]?.connection?.firstChance()).toBeUndefined();
    expect(requests).toEqual([]);
  });
});

test("through the command, a server gets none of Sayso's keys, shows none of its own, and dies with a killed host", async () => {
  const model = await startScriptedModel(({ tools, toolResults }) =>
    tools.includes('notes__env') && toolResults.length === 0 ? calling('notes__env', {}) : 'There.',
  );
  const home = testHome({ SAYSO_MODEL: 'scripted', OPENAI_BASE_URL: model.url, OPENAI_API_KEY: 'sk-of-sayso' });
  const server = stdioServer([mcpTool('env', 'Show the environment')]);
  const { command, args } = server.entry;
  const added = await home.run([
    '--json',
    'mcp',
    'add',
    'notes',
    '--env',
    'NOTES_KEY=of-the-server',
    '--',
    command,
    ...args,
  ]);
  expect(added.lines).toMatchObject([{ state: 'connected', task: 'notes', tools: [{ name: 'notes__env' }] }]);
  const asked = await home.run(['ask', '--json', '--task', 'notes', '--allow', 'notes__env', 'show it']);
  const everything = JSON.stringify([added, asked, model.requests.map(({ body }) => body)]);
  expect(everything).toContain('NOTES_KEY');
  expect(everything).not.toMatch(/of-the-server|sk-of-sayso|OPENAI_API_KEY/);

  const [{ pid, parent }] = server.logged('pid');
  process.kill(parent, 'SIGKILL');
  await expect.poll(() => isRunning(pid), SOON).toBe(false);
  server.silence();
  expect((await home.run(['route', '--json', 'show the environment'])).lines).toMatchObject([{ task: 'notes' }]);
  await model.close();
});
