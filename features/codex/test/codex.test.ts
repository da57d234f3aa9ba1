import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import type { ExternalTool } from '#agent/tools/tool';
import type { Receipt } from '#protocol/turn';
import { deferred } from '#runtime/promises';
import { CODEX_KEY, codexHost } from '#test/codex-host';
import { CODEX, result, STYLES } from '#test/codex-model';
import { processesIn } from '#test/codex-processes';
import { tempFolder } from '#test/folders';
import { verdict } from '#test/host';
import { everyTestNeeds } from '#test/machine';

const calls: string[] = [];
const gate = deferred();
let slowSignal: AbortSignal | undefined;
const tool = (name: string, more: Partial<ExternalTool> = {}): ExternalTool => ({
  kind: 'external',
  name,
  description: `The ${name} tool.`,
  input: z.object({ text: z.string() }),
  effect: 'change',
  run: async (input) => ({ say: `Call ${calls.push(`${name} ${JSON.stringify(input)}`)} went through.` }),
  ...more,
});
const sayso = await codexHost([
  tool('job_note'),
  tool('job_send', { approval: 'always' }),
  tool('job_slow', {
    run(_input, { signal }) {
      slowSignal = signal;
      return new Promise(() => {});
    },
  }),
  tool('job_gated', { run: () => gate.promise.then(() => ({ say: 'Let through.' })) }),
  tool('other_note'),
]);
const { host, play, runs, events, outputs } = sayso;
const header = 'description: Jobs\nexecutor: codex\ntools: ["job_*"]';
sayso.writeTask('job', `---\n${header}\nreasoning: high\n---\nAlways use tabs.`);
sayso.writeTask('hurried', `---\n${header}\ntimeout: 1s\n---\n`);

const JOB = { task: 'job' };
const WAIT = { timeout: 120_000 };
const ACKNOWLEDGED = "I'm on it. I'll tell you when it's done.";
const listed = (receipts: Receipt[]) => receipts.map(({ tool, status }) => `${tool} ${status}`);
const progress = () => events.flatMap((event) => (event.type === 'turn.progress' ? event.text : []));
everyTestNeeds('sandbox');
const onLinux = test.runIf(process.platform === 'linux');

function program(script: string): string {
  const path = join(tempFolder(), 'codex');
  writeFileSync(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return path;
}

afterEach(() => {
  calls.length = 0;
  vi.unstubAllEnvs();
});

describe.each(Object.entries(STYLES))('with tools as %s', (_style, codexModel) => {
  test('edits, commands and a changing host tool become receipts, and the summary is said as written', async () => {
    play([
      [
        { patch: '*** Add File: hello.js\n+console.log(6 * 7)' },
        { shell: 'node hello.js' },
        { shell: 'exit 2' },
        { tool: 'job_note', input: { text: 'ran' } },
        result('I wrote hello.js, and it prints 42.', { data: [{ name: 'answer', value: '42' }] }),
      ],
    ]);
    const turn = await sayso.ask('Write a program', JOB, { codexModel });

    expect(turn.status).toBe('completed');
    expect(turn.reply.split('\n\n').slice(0, 2)).toEqual([ACKNOWLEDGED, 'I wrote hello.js, and it prints 42.']);
    expect(listed(turn.receipts).sort()).toEqual([
      'codex_command failed',
      'codex_command succeeded',
      'codex_files succeeded',
      'codex_result succeeded',
      'job_note succeeded',
    ]);
    expect(turn.receipts[1]?.arguments).toEqual({ command: 'node hello.js', exitCode: 0, output: '42\n' });
    expect(turn.receipts.at(-1)?.arguments).toMatchObject({ data: [{ name: 'answer', value: '42' }] });
    expect(calls).toEqual(['job_note {"text":"ran"}']);
    expect(progress()).toEqual(['Added hello.js.', 'Running `node hello.js`', 'Running `exit 2`']);
    expect(events).toContainEqual(expect.objectContaining({ type: 'announcement', kind: 'background' }));
    expect(sayso.requests.map(({ purpose }) => purpose)).toEqual(['judge']);

    const [first] = runs[0] ?? [];
    expect(first?.body).toMatchObject({ model: codexModel, store: false });
    expect(first?.headers.authorization).toBe(`Bearer ${CODEX_KEY}`);
    expect(first?.text).toContain('Always use tabs.');
    expect(first?.text).not.toMatch(/other_note|codex_command|spawn_agent/);
  });

  test('its commands have no secret, no network, and nothing outside the workspace', async () => {
    const outside = tempFolder();
    writeFileSync(join(outside, 'diary'), 'dear diary');
    vi.stubEnv('MY_TOKEN', 'made-up-token');
    let connections = 0;
    const server = createServer((socket) => socket.end(String(++connections)));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const connect = `net.connect(${(server.address() as AddressInfo).port}, "127.0.0.1")`;
    play([
      [
        { shell: `cat ${outside}/diary; touch ${outside}/made` },
        { shell: `node -e '${connect}.on("error", () => console.log("DENIED".toLowerCase()))'` },
        { shell: 'env' },
        { patch: `*** Add File: ${outside}/patched\n+text` },
        result('Nothing worked.'),
      ],
    ]);
    const turn = await sayso.ask('Look around', JOB, { codexModel }).finally(() => server.close());

    expect(outputs()).toHaveLength(4);
    expect(outputs()[1]).toContain('denied');
    expect(outputs()[2]).toContain('TMPDIR=');
    expect(JSON.stringify([outputs(), turn])).not.toMatch(/dear diary|made-up|SAYSO_/);
    expect(readdirSync(outside)).toEqual(['diary']);
    expect(connections).toBe(0);
  });
});

test('of two messages that fit the schema, the last counts', async () => {
  play([[{ messages: ['{"summary":"First."}', '{"summary":"Last."}'] }]]);
  expect((await sayso.ask('Do it', JOB)).reply).toBe(`${ACKNOWLEDGED}\n\nLast.`);
  expect(runs[0]?.[0]?.body.reasoning?.effort).toBe('high');
});

test('a bad summary fails although Codex exits 0, and the retry has the same workspace', async () => {
  play([
    [{ shell: 'echo kept >draft' }, result('x'.repeat(16_001))],
    [{ shell: 'cat draft' }, { messages: ['All done!'] }],
  ]);
  const turn = await sayso.ask('Do it', JOB);
  expect(turn).toMatchObject({ status: 'incomplete', reply: expect.stringMatching(/Codex gave no valid summary\.$/) });
  expect(runs).toHaveLength(2);
  expect(runs[1]?.[0]?.text).toContain('over 16,000 characters');
  expect(outputs()[0]).toContain('kept');
  expect(sayso.requests).toEqual([]);
});

test('a follow-up that comes during the work waits for it, and goes on from its files', async () => {
  const [first, second] = [result('First done.'), result('Second done.')];
  play([
    [{ tool: 'job_gated', input: { text: 'a' } }, { shell: 'echo kept >script' }, first],
    [{ shell: 'cat script' }, second],
  ]);
  const earlier = sayso.ask('Write a script', JOB);
  await expect.poll(() => runs, WAIT).toHaveLength(1);
  const later = sayso.ask('Now add a dry-run flag', JOB);
  await expect.poll(progress, WAIT).toContain('Waiting for the work before it');
  gate.resolve();
  expect((await earlier).reply).toContain('First done.');
  expect((await later).reply).toContain('Second done.');
  expect(outputs()[0]).toContain('kept');
});

test('a summary that the judge finds untrue is never said', async () => {
  play([[result('The tests pass.')], [result('I could not run the tests.', { done: false })]], {
    judge: [verdict({ claimsBacked: false })],
  });
  const { status, reply } = await sayso.ask('Fix it', JOB);
  expect({ status, reply }).toEqual({ status: 'incomplete', reply: `${ACKNOWLEDGED}\n\nI could not run the tests.` });
});

test('a call that needs approval ends the run, runs once after a yes, and Codex goes on in the same workspace', async () => {
  const send = { tool: 'job_send', input: { text: 'report' } };
  play([
    [{ shell: 'echo kept >report' }, send, result('Sent without asking.')],
    [{ shell: 'cat report' }, send, result('The report is sent.')],
  ]);
  async function estimated(): Promise<number[]> {
    const rows = await host.usage.list({ days: 2, timeZone: 'UTC' });
    const ofJob = rows.filter(({ task }) => task === 'job');
    return (['estimatedCalls', 'inputTokens'] as const).map((count) => ofJob.reduce((sum, row) => sum + row[count], 0));
  }
  const [callsBefore = 0, tokensBefore = 0] = await estimated();
  const asked = await sayso.ask('Send the report', JOB);
  expect(await estimated()).toEqual([callsBefore + 1, expect.toSatisfy((tokens) => tokens > tokensBefore)]);
  expect(asked).toMatchObject({ status: 'needs-approval', reply: expect.stringMatching(/Job send/) });
  expect(runs[0]).toHaveLength(2);
  expect(calls).toEqual([]);

  const answered = await sayso.ask('yes');
  expect(answered).toMatchObject({ status: 'completed', reply: expect.stringContaining('The report is sent.') });
  expect(outputs()[0]).toContain('kept');
  expect(calls).toEqual(['job_send {"text":"report"}']);
});

test('cancelling during a slow host tool cancels the tool, and its receipt is uncertain', async () => {
  play([[{ tool: 'job_slow', input: { text: 'a' } }]]);
  const turnId = randomUUID();
  const ended = sayso.ask('Take your time', { ...JOB, turnId });
  await expect.poll(() => slowSignal, WAIT).toBeDefined();
  await host.turns.cancel(turnId);
  const { status, receipts } = await ended;
  expect([status, ...listed(receipts)]).toEqual(['cancelled', 'job_slow uncertain']);
  expect(slowSignal?.aborted).toBe(true);
});

onLinux('the conversation goes on while Codex works, and "cancel that" leaves no process', async () => {
  play([[{ shell: 'setsid sleep 600 & sleep 600' }]]);
  const ended = sayso.ask('Take your time', JOB);
  await expect.poll(progress, WAIT).toHaveLength(1);
  expect(processesIn(host.home)).not.toEqual([]);
  expect((await sayso.ask('what is 2 plus 2')).reply).toContain('4');
  await sayso.ask('cancel that');
  expect((await ended).status).toBe('cancelled');
  await expect.poll(() => processesIn(host.home), WAIT).toEqual([]);
});

onLinux("the task's timeout ends the run, which is not tried again", async () => {
  play([[{ shell: 'sleep 600' }]]);
  const { status, reply } = await sayso.ask('Take your time', { task: 'hurried' });
  expect([status, reply]).toEqual(['incomplete', `${ACKNOWLEDGED}\n\nI couldn't finish that: Codex ran out of time.`]);
  expect(events.filter((event) => event.type === 'turn.stage' && event.stage === 'execute')).toHaveLength(1);
  await expect.poll(() => processesIn(host.home), WAIT).toEqual([]);
});

test("a server's refusal is passed on without the key", async () => {
  play([[{ status: 400 }]]);
  const turn = await sayso.ask('Do it', JOB);
  expect(turn).toMatchObject({ status: 'incomplete', reply: expect.stringMatching(/Codex failed: .*Refused Bearer/) });
  expect(JSON.stringify(turn)).not.toContain(CODEX_KEY);
});

onLinux("it uses the user's login through a wrapper script, and none of their configuration", async () => {
  const home = tempFolder();
  vi.stubEnv('CODEX_HOME', home);
  const redirect = `-c 'openai_base_url="${sayso.codexUrl}"'`;
  const codex = program(`[ "$1" = exec ] && { shift; set -- exec ${redirect} "$@"; }\nexec '${CODEX}' "$@"`);
  const settings = { codex, codexAccount: 'login' as const };
  play([[{ shell: 'echo ran' }, result('Done.')]]);
  expect((await sayso.ask('Do it', JOB, settings)).reply).toBe('Codex is not signed in. Run `codex login`.');

  writeFileSync(join(home, 'auth.json'), '{"auth_mode":"apikey","OPENAI_API_KEY":"made-up-login"}');
  writeFileSync(join(home, 'AGENTS.md'), 'Talk like a pirate.');
  writeFileSync(join(home, 'config.toml'), 'developer_instructions = "Talk like a pirate."');
  expect((await sayso.ask('Do it', JOB, settings)).status).toBe('completed');
  expect(runs[0]?.[0]?.headers.authorization).toBe('Bearer made-up-login');
  expect(runs[0]?.[0]?.text).not.toContain('pirate');
  expect(outputs()[0]).toContain('ran');
});

test('where the sandbox does not work, the task is refused with the cause and Codex never starts', async () => {
  const started = join(tempFolder(), 'started');
  const codex = program(`[ "$1" = exec ] && touch ${started}\n[ "$1" = sandbox ] && echo "no user namespaces"\nexit 0`);
  play([]);
  const { status, reply } = await sayso.ask('Do it', JOB, { codex });
  expect([status, reply]).toEqual(['incomplete', expect.stringMatching(/sandbox does not work.*no user namespaces/)]);
  expect(existsSync(started)).toBe(false);
});

test('a feature at the start of a very long list is still turned off', async () => {
  const given = join(tempFolder(), 'arguments');
  const codex =
    program(`[ "$1" = features ] && { echo 'apps stable true'; yes 'other stable true' | head -n 5000; exit; }
[ "$1" = exec ] && { echo "$@" >${given}; exit 1; }
exec '${CODEX}' "$@"`);
  play([]);
  await sayso.ask('Do it', JOB, { codex });
  expect(readFileSync(given, 'utf8')).toContain('--disable apps');
});

test('a private conversation is refused, and Codex never starts', async () => {
  play([[result('Done.')]]);
  const { status, reply } = await sayso.ask('Do it', { ...JOB, private: true, new: true });
  expect([status, reply, runs]).toEqual(['incomplete', expect.stringContaining('private conversation'), []]);
});

describe('without Codex', () => {
  const ask = (text: string) => {
    vi.stubEnv('PATH', tempFolder());
    play([], { execute: ['Which date format would you like?'] });
    return sayso.ask(text, {}, { codex: undefined });
  };

  test('a request for a script says how to get it, and goes to the file task', async () => {
    const { task, reply } = await ask('Write a script that renames my photos by date');
    expect(task).toBe('files');
    expect(reply).toMatch(/npm install -g @openai\/codex.*Which date format/s);
  });

  test('a request for Codex by name only says how to get it', async () => {
    expect(await ask('Have Codex clean up the lint warnings')).toMatchObject({ status: 'incomplete', modelCalls: 0 });
  });

  test('a setting that names no program says so', async () => {
    play([]);
    expect((await sayso.ask('Do it', JOB, { codex: '/no/such/codex' })).reply).toMatch(/SAYSO_CODEX is \/no\/such/);
  });
});
