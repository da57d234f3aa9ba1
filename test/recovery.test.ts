import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { databaseKinds, newDatabaseLocation } from '#test/databases';
import { ADD_NOTE, isRunning, mcpTool, stdioServer, writeMcpJson } from '#test/mcp';
import { testHome } from '#test/sayso';
import { startScriptedModel } from '#test/scripted-model';
import { startServe } from '#test/serve';

const WAIT = { timeout: 90_000 };
const allow = ['notes__add', 'notes__hang'];
const calling = (name, text) => ({ toolCalls: [{ name, arguments: { text } }] });

let model;
/** Answers each request that is not the judge's. */
let answer;
beforeAll(async () => {
  model = await startScriptedModel((request) =>
    request.system.startsWith('You check an assistant')
      ? JSON.stringify({ claimsBacked: true, taskDone: true, requestDone: true, undone: '' })
      : answer(request),
  );
});
afterAll(() => model.close());

/** Gives these answers in order, and resolves when a request meets `hang`. */
function script(...answers) {
  return new Promise((resolve) => {
    answer = () => {
      const next = answers.length > 1 ? answers.shift() : answers[0];
      if (next === 'hang') resolve();
      return next === 'hang' ? { hang: true } : next;
    };
  });
}

function homeWith(notes, url) {
  const home = testHome({ SAYSO_MODEL: 'scripted', OPENAI_BASE_URL: model.url, SAYSO_DATABASE_URL: url });
  writeMcpJson(home.dir, { notes: notes.entry });
  mkdirSync(join(home.dir, 'tasks'));
  writeFileSync(
    join(home.dir, 'tasks/jot.md'),
    '---\ndescription: Jot notes\ntools: ["notes__*"]\n---\nSave the note.',
  );
  return home;
}
const newNotes = () => stdioServer([ADD_NOTE, mcpTool('hang', 'Never answers.')]);
const effects = (notes, text) => notes.logged('call').filter(({ input }) => input.text === text).length;
const call = async (served, method, params) => (await served.fetch(`/api/${method}`, params)).json();
const submit = (served, request) => call(served, 'turn.submit', { text: 'jot this', task: 'jot', allow, ...request });
const result = (served, { turnId }) => call(served, 'turn.wait', { turnId });
const statuses = ({ receipts }) => receipts.map(({ status }) => status);

async function kill({ child, ended }) {
  child.kill('SIGKILL');
  await Promise.race([ended, new Promise((resolve) => child.once('exit', resolve))]);
}

describe.each(databaseKinds)('after kill -9, on the %s database', (kind) => {
  const notes = newNotes();
  let home;
  let served;
  let url;
  beforeAll(async () => {
    url = (await newDatabaseLocation(kind)).url;
    home = homeWith(notes, url);
    served = await startServe({ home });
  });
  afterAll(() => served.stop());

  async function restart(env) {
    await kill(served);
    served = await startServe({ home, env });
  }

  test('a turn goes on after its last call without repeating it, and the next one follows it', async () => {
    const text = randomUUID();
    const hung = script(calling('notes__add', text), 'hang', calling('notes__add', text), 'Noted.');
    const first = await submit(served, { new: true });
    await hung;
    const second = await submit(served, { text: 'what is 6 times 7', task: undefined });
    await restart();

    const [one, two] = [await result(served, first), await result(served, second)];
    expect(one).toMatchObject({ status: 'completed', task: 'jot', reply: 'Noted.' });
    expect([statuses(one), effects(notes, text)]).toEqual([['succeeded'], 1]);
    expect(two).toMatchObject({ status: 'completed', reply: expect.stringContaining('42') });
    const { lines } = await home.run(['history', '--json']);
    expect(lines.map(({ role }) => role)).toEqual(['user', 'assistant', 'user', 'assistant']);
  });

  test('a change in flight is uncertain, and is not made again', async () => {
    const text = randomUUID();
    script(calling('notes__hang', text));
    const turn = await submit(served, { new: true });
    await vi.waitUntil(() => effects(notes, text) > 0, WAIT);
    await restart();
    const ended = await result(served, turn);
    expect(ended).toMatchObject({ status: 'incomplete', reply: expect.stringContaining('Did it happen') });
    expect([statuses(ended), effects(notes, text)]).toEqual([['uncertain'], 1]);
  });

  test('the MCP servers of the killed processes have ended', async () => {
    const earlier = notes.logged('pid').filter(({ parent }) => parent !== served.child.pid);
    expect(earlier).not.toEqual([]);
    await vi.waitUntil(() => !earlier.some(({ pid }) => isRunning(pid)), WAIT);
  });

  test.runIf(kind === 'embedded')('SIGTERM leaves a turn that does not end in time to the next start', async () => {
    const text = randomUUID();
    const hung = script(calling('notes__add', text), 'hang', 'Noted.');
    const turn = await submit(served, { new: true });
    const waiting = result(served, turn);
    await hung;
    expect((await served.stop()).code).toBe(0);
    expect(await waiting).toMatchObject({ error: { code: 'busy', message: expect.stringContaining('is stored') } });
    served = await startServe({ home });
    expect([(await result(served, turn)).reply, effects(notes, text)]).toEqual(['Noted.', 1]);
  });

  test.runIf(kind === 'server')('a request that has grown old asks before it changes anything', async () => {
    const text = randomUUID();
    const hung = script('hang', calling('notes__add', text), 'Noted.');
    const turn = await submit(served, { new: true });
    await hung;
    const client = new pg.Client(url);
    await client.connect();
    await client.query(`update turns set created_at = now() - interval '3 hours' where id = $1`, [turn.turnId]);
    await client.end();
    await restart();
    expect(await result(served, turn)).toMatchObject({
      status: 'needs-approval',
      reply: expect.stringMatching(/3 hours ago\. .*\?$/),
    });
    expect(effects(notes, text)).toBe(0);
    const yes = await submit(served, { text: 'yes', task: undefined });
    expect([(await result(served, yes)).status, effects(notes, text)]).toEqual(['completed', 1]);
  });

  test.runIf(kind === 'embedded')('a request is not sent to another model than it was made for', async () => {
    const hung = script('hang', 'Noted.');
    const turn = await submit(served, { new: true });
    await hung;
    await restart({ SAYSO_MODEL: 'another' });
    expect(await result(served, turn)).toMatchObject({
      status: 'failed',
      error: { message: expect.stringContaining('other model settings') },
    });
  });
});

describe.runIf(databaseKinds.includes('server'))('two hosts on one server', () => {
  const notes = newNotes();
  let a;
  let b;
  const heardByB = [];
  beforeAll(async () => {
    const { url } = await newDatabaseLocation('server');
    [a, b] = await Promise.all([0, 1].map(() => startServe({ home: homeWith(notes, url) })));
    b.client().on('event', (event) => heardByB.push(event));
    await vi.waitUntil(async () => {
      await call(a, 'conversation.open', {});
      return heardByB.length > 0;
    }, WAIT);
  });
  afterAll(() => Promise.all([a, b].map(kill)));

  test("each shows the other's turns, keeps their order, and can stop them", async () => {
    const long = `${'ü😀'.repeat(4000)} done`;
    const hung = script('hang', long);
    const first = await submit(a, { new: true });
    await hung;
    const second = await submit(b, { conversationId: first.conversationId });
    expect((await (await b.fetch(`/api/turns/${second.turnId}`)).json()).modelCalls).toBe(0);
    await call(b, 'turn.cancel', first);
    expect((await result(b, first)).status).toBe('cancelled');
    await result(a, second);

    const third = await submit(a, { task: 'converse' });
    await vi.waitUntil(
      () => heardByB.find(({ result }) => result?.turnId === third.turnId)?.result.reply === long,
      WAIT,
    );
    const ended = heardByB.filter(({ type }) => type === 'turn.ended').map(({ turnId }) => turnId);
    expect(ended.toSorted()).toEqual([first, second, third].map(({ turnId }) => turnId).toSorted());
  });

  test('a question that one put is answered on the other, and only once', async () => {
    const text = randomUUID();
    answer = ({ toolResults, lastUser }) =>
      toolResults.length > 0 || lastUser.includes('notes__add') ? 'Noted.' : calling('notes__add', text);
    const asked = await result(a, await submit(a, { new: true, allow: [] }));
    expect(asked.status).toBe('needs-approval');
    const answers = { receiptId: asked.receipts[0].id, answer: 'yes' };
    const yes = { text: 'yes', task: undefined, allow: [], conversationId: asked.conversationId, answers };
    const ended = await Promise.all([a, b].map(async (host) => result(host, await submit(host, yes))));
    expect([ended.map(({ status }) => status).sort(), effects(notes, text)]).toEqual([['completed', 'no-action'], 1]);
  });

  test('the work of a frozen host goes on elsewhere, and that host does nothing more when it wakes', async () => {
    const [text, late] = [randomUUID(), randomUUID()];
    let wake;
    const asked = new Promise((resolve) => {
      answer = () => {
        resolve();
        answer = ({ toolResults }) => (toolResults.length > 0 ? 'Noted.' : calling('notes__add', text));
        return new Promise((reply) => {
          wake = () => reply(calling('notes__add', late));
        });
      };
    });
    const turn = await submit(a, { new: true });
    await asked;
    a.child.kill('SIGSTOP');
    wake();
    const ended = await result(b, turn);
    a.child.kill('SIGCONT');
    expect(ended).toMatchObject({ status: 'completed', reply: 'Noted.' });
    expect(await result(a, turn)).toMatchObject({ status: 'completed', reply: 'Noted.' });
    expect([effects(notes, text), effects(notes, late), statuses(await result(b, turn))]).toEqual([
      1,
      0,
      ['succeeded'],
    ]);
  });

  test('the timer of a killed host rings on the other', async () => {
    const turn = await submit(a, { text: 'set a timer for 4 seconds', task: undefined });
    expect((await result(a, turn)).status).toBe('completed');
    await kill(a);
    await vi.waitUntil(() => heardByB.some(({ timers }) => timers?.[0]?.state === 'ringing'), WAIT);
  });
});
