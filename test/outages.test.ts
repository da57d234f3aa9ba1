import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { acceptTurn } from '#agent/conversations/turns';
import { openDatabase } from '#db/database';
import { packagePath } from '#runtime/package-path';
import { overridesFrom } from '#server/installation';
import { databaseKinds, newDatabaseLocation, testDatabase } from '#test/databases';
import { testHost } from '#test/host';
import { startProxy } from '#test/proxy';
import { startScriptedModel } from '#test/scripted-model';
import { startServe } from '#test/serve';

const WAIT = { timeout: 90_000, interval: 250 };
const call = async (served, method, params) => (await served.fetch(`/api/${method}`, params)).json();
const submit = (served, request) => call(served, 'turn.submit', { text: 'what is 6 times 7', ...request });
const result = (served, { turnId }) => call(served, 'turn.wait', { turnId });
async function answersAgain(served) {
  const turn = await vi.waitUntil(async () => {
    const submitted = await submit(served, { new: true });
    return submitted.turnId && (await result(served, submitted)).status === 'completed' && submitted;
  }, WAIT);
  expect((await result(served, turn)).reply).toContain('42');
}

describe.runIf(databaseKinds.includes('server'))('a Postgres server', () => {
  let [proxy, served, model, answer] = [];
  beforeAll(async () => {
    proxy = await startProxy((await newDatabaseLocation('server')).url);
    model = await startScriptedModel(() => answer());
    const env = { SAYSO_DATABASE_URL: proxy.url, SAYSO_MODEL: 'scripted', OPENAI_BASE_URL: model.url };
    served = await startServe({ env });
  });
  afterAll(async () => {
    await served.stop();
    proxy.close();
    await model.close();
  });

  test.each(['cut', 'silent'])(
    'whose link is %s is named as the trouble, and used again once it is back',
    async (link) => {
      await answersAgain(served);
      proxy.set(link);
      expect((await submit(served)).error).toMatchObject({
        code: 'database',
        message: expect.stringContaining('The Postgres server cannot be used'),
      });
      proxy.set('up');
      await answersAgain(served);
    },
  );

  test('that is lost under two turns tells those who wait, and both turns end once it is back', async () => {
    const first = { turnId: randomUUID() };
    const reply = await new Promise((asked) => {
      answer = () => new Promise(asked);
      submit(served, { text: 'hello', task: 'converse', new: true, ...first });
    });
    const second = await submit(served);
    const waits = [first, second].map((turn) => result(served, turn));
    proxy.set('cut');
    answer = () => 'Hello.';
    reply('Hello.');
    expect(await Promise.all(waits)).toMatchObject([{ error: { code: 'database' } }, { error: { code: 'database' } }]);
    proxy.set('up');
    expect(await result(served, second)).toMatchObject({ status: 'completed', reply: expect.stringContaining('42') });
    expect((await result(served, first)).reply).toContain('Hello.');
  });

  test('that stored a request without the host hearing so still has it run', async () => {
    const { turnId: earlier, ...place } = await submit(served, { new: true });
    await result(served, { turnId: earlier });
    const db = await openDatabase({ url: proxy.url });
    const like = await db
      .selectFrom('turns')
      .select(['hostId', 'options'])
      .where('id', '=', earlier)
      .executeTakeFirst();
    const turnId = randomUUID();
    await acceptTurn(db, { ...like, turnId, place, text: 'what is 7 times 8' }).finally(() => db.destroy());
    expect((await result(served, { turnId })).reply).toContain('56');
  });

  test('is given as long as it needs for a query that it is working on', async () => {
    const db = await testDatabase('server');
    expect((await sql`select 1 as one from pg_sleep(5)`.execute(db)).rows).toEqual([{ one: 1 }]);
  });
});

test.runIf(spawnSync('prlimit', ['--version']).status === 0)(
  'a disk that takes no more refuses requests, loses none that it took, and is used again without a restart',
  async () => {
    const served = await startServe();
    const limit = (bytes) => execFileSync('prlimit', [`--pid=${served.child.pid}`, `--fsize=${bytes}:`]);
    const before = await result(served, await submit(served));
    limit(0);
    const refusal = await vi.waitUntil(async () => {
      const answer = await submit(served);
      return (answer.turnId || answer.error.code === 'database') && answer;
    }, WAIT);
    expect(refusal).toMatchObject({ error: { code: 'database' } });
    limit('unlimited');
    await answersAgain(served);
    expect(await result(served, before)).toMatchObject({ status: 'completed', reply: before.reply });
    expect((await served.stop()).code).toBe(0);
  },
);

describe('one host', () => {
  const workers = new Set();
  const track = (worker) => workers.add(worker.once('exit', () => workers.delete(worker)));
  let t;
  beforeAll(async () => {
    process.on('worker', track);
    t = await testHost('embedded');
  });
  afterAll(() => void process.off('worker', track));

  test('says that a model is limiting requests, and asks it again the next time', async () => {
    t.script({ execute: [{ status: 429 }, { status: 429 }, 'Hello.'] });
    expect(await t.ask('hello', { task: 'converse' })).toMatchObject({
      status: 'failed',
      error: { code: 'model', message: expect.stringContaining('is limiting requests') },
    });
    expect((await t.ask('hello', { task: 'converse' })).reply).toBe('Hello.');
  });

  test('names a model that hangs, hangs up on it, and goes on', async () => {
    t.script({ execute: [{ hang: true }] });
    const ended = await vi.waitUntil(async () => {
      const turn = await t.ask('hello', { task: 'converse' }, { deadlineSeconds: 1 });
      return t.requests.length > 0 && turn;
    }, WAIT);
    expect(ended.error).toMatchObject({ code: 'model', message: expect.stringContaining('did not finish its answer') });
    await vi.waitUntil(() => t.requests[0].aborted, WAIT);
    t.script({ execute: ['Hello.'] });
    expect((await t.ask('hello', { task: 'converse' })).reply).toBe('Hello.');
  });

  test('takes back a transaction whose database thread died, and opens the database again', async () => {
    const { db } = t.host;
    const session = (name) => ({ id: randomUUID(), name });
    const halfDone = db.transaction().execute(async (tx) => {
      await tx.insertInto('sessions').values(session('half one')).execute();
      // The database's thread is the first that a host starts.
      await [...workers][0].terminate();
      await tx.insertInto('sessions').values(session('half two')).execute();
    });
    await expect(halfDone).rejects.toMatchObject({ code: 'database' });
    expect(await db.selectFrom('sessions').select('name').where('name', 'like', 'half%').execute()).toEqual([]);
    expect((await t.ask('what is 6 times 7')).reply).toContain('42');
  });

  test('hears again after its transcriber died', async () => {
    const hear = async () => (await t.host.stt.transcribeFile(packagePath('examples/timer.wav'), t.settings)).text;
    const others = new Set(workers);
    const first = await hear();
    await Promise.all([...workers].filter((worker) => !others.has(worker)).map((worker) => worker.terminate()));
    expect([await hear(), first]).toEqual([first, expect.stringMatching(/timer/i)]);
  });

  test('tells one microphone too many that it is busy, and takes it once another has closed', async () => {
    const link = { emit() {}, async sendSpeech() {} };
    const [one, two] = [0, 1].map(() => t.host.liveFor(overridesFrom({ SAYSO_MAX_MICROPHONES: '1' }), link));
    const start = (live) => live.handlers['live.start']({ speak: false }, new AbortController().signal);
    await start(one);
    await expect(start(two)).rejects.toMatchObject({ code: 'busy' });
    one.close();
    expect(await start(two)).toMatchObject({ mode: 'continuous' });
    two.close();
  });
});
