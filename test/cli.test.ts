import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { createClient } from '#client/client';
import { prompt } from '#runtime/prompt';
import { toOwner } from '#terminal/reach-owner';
import { databaseKinds, newDatabaseLocation } from '#test/databases';
import { tempFolder } from '#test/folders';
import { PASS } from '#test/memory-turn';
import { testHome } from '#test/sayso';
import { startScriptedModel } from '#test/scripted-model';
import { encodeWav } from '#voice/audio/wav';

const KEY = 'sk-test-secret';
let model;
let served;
beforeAll(async () => {
  const seen = new Set();
  const hangsOnce = (text) => text.endsWith('hang') && !seen.has(text.slice(-40)) && seen.add(text.slice(-40));
  function answer({ system, lastUser }) {
    if (system.startsWith(prompt('judge'))) return JSON.stringify(PASS);
    return hangsOnce(lastUser) ? { hang: true } : 'It is Paris.';
  }
  model = await startScriptedModel(answer, { apiKey: KEY, apis: ['chat'] });
  served = { SAYSO_MODEL: 'scripted', OPENAI_BASE_URL: model.url, OPENAI_API_KEY: KEY };
});
afterAll(() => model.close());

async function ownerPid(home) {
  const settings = { databaseUrl: home.env.SAYSO_DATABASE_URL };
  const client = createClient({ connect: toOwner({ home: home.dir, settings, overrides: {} }), retries: 0 });
  return (await client.call('local.status', {}).finally(client.close)).pid;
}

async function hangingAsk(home) {
  const text = `${randomUUID()} hang`;
  const running = home.start(['ask', text, '--json', '--new', '--task', 'converse']);
  const request = await vi.waitUntil(() => model.requests.find(({ lastUser }) => lastUser.endsWith(text)), 60_000);
  return { ...running, text, request };
}

describe.each(databaseKinds)('sayso on the %s database', (kind) => {
  let home;
  beforeAll(async () => {
    home = testHome({ ...served, SAYSO_DATABASE_URL: (await newDatabaseLocation(kind)).url });
  });
  afterAll(() => home.stop());

  test('commands that start together share one owner, and lose nothing', async () => {
    const runs = await Promise.all(
      ['tea', 'jam', 'oil'].map((item) => home.run(['ask', `add ${item} to my shopping list`])),
    );
    expect(runs.map(({ code }) => code)).toEqual([0, 0, 0]);
    const { stdout } = await home.run(['ask', "what's on my shopping list"]);
    for (const item of ['tea', 'jam', 'oil']) expect(stdout).toContain(item);
  });

  test('a recording sets a timer with no model, and the record outlives the host', async () => {
    const { code, lines } = await home.run(['voice-turn', 'examples/timer.wav', '--json', '--new']);
    expect([code, lines]).toMatchObject([
      0,
      [{ file: 'examples/timer.wav', status: 'completed', task: 'timer', modelCalls: 0 }],
    ]);
    expect(lines[0].timings.transcribeMs).toBeGreaterThan(0);
    await home.stop();
    expect((await home.run(['history', '--json'])).lines).toMatchObject([
      { role: 'user', text: expect.stringMatching(/timer for (5|five) minutes/) },
      { role: 'assistant', text: 'Five minutes, starting now.' },
    ]);
    expect((await home.run(['receipts', '--json'])).lines).toMatchObject([
      { tool: 'timer_start', arguments: { seconds: 300 }, status: 'succeeded' },
    ]);
  });

  test('after the host is killed, the request goes on and the command gets its answer', async () => {
    const { ended, text } = await hangingAsk(home);
    process.kill(await ownerPid(home), 'SIGKILL');
    expect(await ended).toMatchObject({
      code: 0,
      lines: [{ status: 'completed', transcript: text, reply: 'It is Paris.' }],
    });
    expect((await home.run(['history', '--json'])).lines).toMatchObject([{ text }, { text: 'It is Paris.' }]);
  });
});

describe('sayso', () => {
  let home;
  beforeAll(() => {
    home = testHome(served);
  });

  test('a reply goes to standard output alone, from a home that only the user can read', async () => {
    expect(await home.run(['ask', 'what', 'is', 'the', 'capital', 'of', 'France'])).toMatchObject({
      code: 0,
      stdout: 'It is Paris.\n',
    });
    expect(statSync(home.dir).mode & 0o077).toBe(0);
  });

  test('one bad file does not stop the others, and the highest code is returned', async () => {
    const [bad, silent] = ['not $(audio).wav', 'silence.wav'].map((name) => join(tempFolder(), name));
    writeFileSync(bad, 'plain text');
    writeFileSync(silent, encodeWav(new Float32Array(32_000), 16_000));
    const { code, lines, stderr } = await home.run(['voice-turn', bad, silent, 'examples/timer.wav', '--json']);
    expect([code, lines.map(({ status }) => status)]).toEqual([3, ['failed', 'no-speech', 'completed']]);
    expect(stderr).toContain(bad);
    expect((await home.run(['transcribe', 'examples/timer.wav', '--json'])).lines).toMatchObject([
      {
        file: 'examples/timer.wav',
        text: expect.stringMatching(/timer/),
        seconds: expect.any(Number),
        ms: expect.any(Number),
      },
    ]);
  });

  test.each([
    ['a wrong key', { OPENAI_API_KEY: 'sk-wrong-key' }, /key/],
    ['a dead model server', { OPENAI_BASE_URL: 'http://127.0.0.1:2/v1' }, /127\.0\.0\.1:2/],
  ])('%s gets one sentence, and the request is not lost', async (_, env, cause) => {
    const { code, stderr } = await home.run(['ask', 'tell me a joke', '--new'], { env });
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(cause)]]);
    expect(stderr).not.toContain('sk-wrong-key');
    expect((await home.run(['history', '--json'])).lines).toMatchObject([{ role: 'user', text: 'tell me a joke' }]);
  });

  test.each([
    [['ask'], {}, 2, /missing required argument/],
    [['ask', ' '], {}, 2, /empty/],
    [['ask', 'hi', '--task', 'nope'], {}, 2, /no task "nope"/],
    [['ask', 'hi', '--conversation', randomUUID()], {}, 2, /no conversation/],
    [['ask', 'hi'], { SAYSO_DEADLINE_SECONDS: 'soon' }, 2, /SAYSO_DEADLINE_SECONDS/],
    [['ask', 'hi'], { SAYSO_DATABASE_URL: 'postgres://127.0.0.1:2/none' }, 5, /Postgres server/],
  ])('%j with %j exits %i', async (args, env, code, message) => {
    expect(await home.run(args, { env })).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(message) });
  });

  test('Ctrl-C cancels the turn and the call to the model', async () => {
    const { child, ended, request } = await hangingAsk(home);
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ code: 130, lines: [{ status: 'cancelled' }] });
    await vi.waitUntil(() => request.aborted, 10_000);
  });

  test('chat holds one conversation, and follows a switch', async () => {
    const input = 'set a timer\nfive hours\n\nstart a new conversation\nhello\n';
    const { code, lines } = await home.run(['chat', '--json', '--session', 'Thesis'], { input });
    expect([code, lines.map(({ task }) => task)]).toEqual([0, ['timer', 'timer', 'conversation', 'converse']]);
    expect(new Set(lines.map(({ conversationId }) => conversationId)).size).toBe(2);
    expect((await home.run(['history', '--json', '--session', 'thesis'])).lines[0].text).toBe('hello');
    expect((await home.run(['sessions', '--json'])).lines[0]).toMatchObject({
      name: 'Thesis',
      conversations: { length: 2 },
    });
  });

  test('route reads a request a line, over a folder of tasks', async () => {
    const dir = tempFolder();
    writeFileSync(join(dir, 'weather.md'), '---\ndescription: The weather\nexamples: [will it rain]\n---\n');
    writeFileSync(join(dir, 'music.md'), '---\ndescription: Play music\nexamples: [put on some jazz]\n---\n');
    const { lines } = await home.run(['route', '--tasks', dir, '-', '--json'], {
      input: 'is it sunny today\r\nplay a song\n',
    });
    expect(lines).toMatchObject([{ task: 'weather', shortlist: ['weather', 'music'] }, { task: 'music' }]);
  });

  test('a task file takes effect at once, with its linked instructions; a bad one is named, and the request answered', async () => {
    for (const dir of ['tasks', 'instructions']) mkdirSync(join(home.dir, dir));
    const file = join(home.dir, 'tasks', 'haiku.md');
    writeFileSync(file, '---\nexamples: [a haiku please]\n---\n');
    expect(await home.run(['ask', 'a haiku please', '--new'])).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/set aside.*haiku\.md.*description/),
    });

    writeFileSync(join(home.dir, 'instructions', 'brevity.md'), 'Be brief.');
    writeFileSync(
      file,
      '---\ndescription: Haiku\nexamples: [a haiku please]\ninstructions: [brevity]\n---\nWrite one.',
    );
    expect((await home.run(['ask', 'a haiku please', '--json'])).lines).toMatchObject([{ task: 'haiku' }]);
    expect(model.requests.findLast(({ body }) => body.stream).system).toContain('Write one.\n\nBe brief.');
    expect((await home.run(['tasks', '--json'])).lines).toContainEqual(
      expect.objectContaining({ name: 'haiku', revision: 1, source: 'own' }),
    );
  });
});

test('setup stores a model only when it answers, and its key stays in one private file', async () => {
  const home = testHome();
  const setup = (input) =>
    home.run(['setup', '--model', 'scripted', '--base-url', model.url, '--key-stdin'], { input });
  expect((await setup('sk-wrong\n')).code).toBe(1);
  expect((await home.run(['config', 'get', 'model'])).stdout).toBe('\n');
  expect((await setup(`${KEY}\n`)).code).toBe(0);
  expect((await home.run(['ask', 'hello'])).stdout).toBe('It is Paris.\n');
  expect((await home.run(['doctor', '--json'])).lines).toContainEqual(
    expect.objectContaining({ name: 'language model', ok: true }),
  );
  await home.stop();
  const files = readdirSync(home.dir, { recursive: true }).filter((file) => statSync(join(home.dir, file)).isFile());
  expect(files.filter((file) => readFileSync(join(home.dir, file)).includes(KEY))).toEqual(['secrets.json']);
});

test('doctor says what is missing and how to get it', async () => {
  const { code, lines } = await testHome({ SAYSO_MODELS: tempFolder(), HF_ENDPOINT: 'http://127.0.0.1:2' }).run([
    'doctor',
    '--json',
  ]);
  expect(code).toBe(0);
  expect(lines.map(({ name }) => name).join(', ')).toBe(
    'runtime, settings, database, tasks, hearing, voice, embeddings, Codex, sandbox, language model',
  );
  expect(lines).toContainEqual({
    name: 'hearing',
    status: 'missing',
    ok: false,
    detail: expect.stringContaining('doctor --fetch'),
  });
});

test('with cached models and no hub, a home with a very long path answers a recording', async () => {
  const home = testHome({
    SAYSO_HOME: join(tempFolder(), 'a long name '.repeat(12)),
    HF_ENDPOINT: 'http://127.0.0.1:2',
  });
  expect(await home.run(['voice-turn', 'examples/timer.wav'])).toMatchObject({
    code: 0,
    stdout: 'Five minutes, starting now.\n',
  });
});
