import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ask } from '#client/ask';
import type { MethodName } from '#protocol/methods';
import { packagePath } from '#runtime/package-path';
import { installation } from '#server/installation';
import { chromiumPath } from '#test/chromium';
import { startScriptedModel } from '#test/scripted-model';
import { featureLoads } from '../feature-loads.ts';
import type { Suite } from '../figure.ts';
import { cpuMs } from '../large/cpu.ts';
import { serveHome } from '../large/home.ts';
import { writeConversation, writeRecording, writeTasks } from '../large/inputs.ts';
import { timePages } from '../large/pages.ts';

const protocol = await installation.loadProtocol();

const TASKS = 1000;
const MESSAGES = 10_000;
const RECORDING_SECONDS = 3600;
const COMMANDS = [
  ...['history', 'receipts', 'sessions', 'tasks', 'usage', 'approvals', 'permissions', 'mcp', 'config'],
  ...['guidance', 'store list', 'memory search sentence', 'route hello', 'doctor', 'folders', 'proposals'],
  ...['workspaces', 'checkpoints', 'devices', 'link', 'ask hello'],
  ...featureLoads.flatMap(({ commands = [] }) => commands),
];
/** Every method that lists something and needs no argument. */
const LISTS = Object.entries(protocol.methods.http)
  .filter(([name, { params }]) => /\.(?:list|all|turns)$/.test(name) && params.safeParse({}).success)
  .map(([name]) => name as MethodName);

const run = promisify(execFile);

/** One `sayso serve` with 1,000 tasks, a conversation of 10,000 messages and an hour's recording. `--limit` is a percentage of each. */
const large: Suite = async ({ data, limit = 100, report, log }) => {
  const scaled = (size: number): number => (size * limit) / 100;
  const model = await startScriptedModel(() => 'Paris.');
  const settings = { SAYSO_MODEL: 'scripted', OPENAI_BASE_URL: model.url };
  const { pid, client, stop, dir, sayso } = await serveHome(settings, async (home) => {
    writeTasks({ home, data, count: scaled(TASKS) });
    await writeConversation({ home, messages: scaled(MESSAGES) });
    await writeRecording({ path: join(home, 'hour.wav'), data, seconds: scaled(RECORDING_SECONDS) });
  });
  const figure = (name: string, unit: string, ours: number): void => report({ name: `large-${name}`, unit, ours });
  let progressEvents = 0;
  client.on('progress', () => progressEvents++);

  async function time(name: string, work: () => Promise<unknown>): Promise<void> {
    const [startedAt, cpuBefore, eventsBefore] = [performance.now(), cpuMs(pid), progressEvents];
    await work();
    figure(name, 'ms', performance.now() - startedAt);
    log(`${name}: ${cpuMs(pid) - cpuBefore} ms of the host's CPU, ${progressEvents - eventsBefore} progress events`);
  }

  async function timeTwice(name: string, work: () => Promise<unknown>): Promise<void> {
    for (const state of ['cold', 'warm']) await time(`${name}-${state}`, work);
  }

  try {
    await timeTwice('turn', () => ask(client, { text: 'What is the capital of France?' }));
    await time('folder-add', () => sayso('folders', 'add', packagePath('docs')));
    for (const method of LISTS) await timeTwice(`method-${method}`, () => client.call(method, {}));
    await time('task-edit', async () => {
      await client.call('task.save', { name: 'new', text: '---\ndescription: Rhyme\n---\nRhyme.', replaces: null });
      await client.call('task.route', { text: 'find me a rhyme' });
    });
    for (const args of COMMANDS.map((command) => command.split(' ')))
      await timeTwice(`command-${args[0]}`, () => sayso(...args));
    const { link } = JSON.parse(await sayso('link', '--json'));
    if (chromiumPath) await timePages(link, (name, ms) => figure(`page-${name}`, 'ms', ms));
    await time('backup', () => sayso('backup'));
    await time('transcribe', () => sayso('transcribe', join(dir, 'hour.wav')));
    figure('host-memory', 'MB', Number((await run('ps', ['-o', 'rss=', '-p', `${pid}`])).stdout) / 1024);
  } finally {
    await Promise.all([stop(), model.close()]);
  }
};

export default large;
