import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '#db/database';
import { databaseKinds, newDatabaseLocation } from '#test/databases';
import { tempFolder } from '#test/folders';
import { testHome } from '#test/sayso';
import { startScriptedModel } from '#test/scripted-model';
import { startServe } from '#test/serve';

const logOf = (home) => readFileSync(join(home.dir, 'host.log'), 'utf8');
const linesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

async function startCollector() {
  const posts = [];
  const server = createServer(async (request, response) => {
    posts.push({ url: request.url, headers: request.headers, body: await json(request) });
    response.end('{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return { posts, url: `http://127.0.0.1:${server.address().port}` };
}

test("the log, the metrics and the traces hold none of the user's text and no secret", async () => {
  const collector = await startCollector();
  const model = await startScriptedModel(({ body }) =>
    JSON.stringify(body).includes('planted-failure')
      ? { status: 400, message: 'Cannot read "planted-failure" with planted-key' }
      : 'A planted-reply.',
  );
  onTestFinished(model.close);
  const home = testHome({
    SAYSO_LOG_LEVEL: 'debug',
    SAYSO_METRICS: 'on',
    SAYSO_TRACES_URL: collector.url,
    SAYSO_TRACES_HEADERS: 'Authorization=Basic%20planted-header==, X-Team=a%2Cb 100%',
    SAYSO_TOKEN: 'planted-token',
    SAYSO_MODEL: 'scripted',
    OPENAI_BASE_URL: model.url,
    OPENAI_API_KEY: 'planted-key',
  });
  const served = await startServe({ home });
  const client = served.client();
  const ask = async (request) => client.call('turn.wait', await client.call('turn.submit', { new: true, ...request }));
  const source = '---\ndescription: Planted\n---\nAnswer the planted question.';
  await client.call('task.save', { name: 'planted-task', text: source, replaces: null });

  const answered = await ask({ text: 'A planted-question', task: 'planted-task', session: 'planted-session' });
  await ask({ text: 'add planted-item to my shopping list' });
  const hidden = await ask({ text: 'what time is it', private: true });
  expect((await ask({ text: 'A planted-failure', task: 'converse' })).error.message).toContain('planted');
  const [device] = (await home.run(['devices', 'add', 'planted-device', '--json'])).lines;

  expect((await fetch(`${served.url}/metrics`)).status).toBe(401);
  const metrics = await (await served.fetch('/metrics')).text();
  expect(metrics).toContain('sayso_turns_total{task="custom",status="completed"} 1');
  expect(metrics).toContain('sayso_tool_calls_total{effect="change",status="succeeded"} 1');
  expect(metrics).toContain('sayso_turn_seconds_count 4');
  const { stderr } = await served.stop();

  const bodies = collector.posts.map(({ body }) => body);
  const everything = [logOf(home), stderr, metrics, JSON.stringify(bodies)].join();
  for (const secret of ['planted', device.token, served.link.split('=')[1]])
    expect(everything.toLowerCase()).not.toContain(secret.toLowerCase());
  expect(linesOf(logOf(home))).toContainEqual(
    expect.objectContaining({ level: 'warn', status: 'failed', code: 'model' }),
  );

  expect(collector.posts[0]).toMatchObject({
    url: '/v1/traces',
    headers: { authorization: 'Basic planted-header==', 'x-team': 'a,b 100%' },
  });
  const spans = bodies.flatMap(({ resourceSpans }) => resourceSpans[0].scopeSpans[0].spans);
  const traceOf = ({ turnId }) => spans.filter(({ traceId }) => traceId === turnId.replaceAll('-', ''));
  const [root, ...stages] = traceOf(answered);
  expect(stages.map(({ name }) => name)).toContain('execute');
  for (const stage of stages) {
    expect(stage.parentSpanId).toBe(root.spanId);
    expect(BigInt(stage.startTimeUnixNano)).toBeGreaterThanOrEqual(BigInt(root.startTimeUnixNano));
    expect(BigInt(stage.endTimeUnixNano)).toBeLessThanOrEqual(BigInt(root.endTimeUnixNano));
  }
  expect(traceOf(hidden)).toEqual([]);
});

test("a library's console and a crash reach the log without their text", async () => {
  const library = join(tempFolder(), 'library.cjs');
  writeFileSync(
    library,
    `process.on('SIGUSR2', () => {
      console.error('planted', new RangeError('planted'));
      throw Object.assign(new TypeError('planted'), { detail: 'planted' });
    });`,
  );
  const served = await startServe({ env: { NODE_OPTIONS: `--require "${library}"` } });
  expect((await served.fetch('/metrics')).status).toBe(404);
  served.child.kill('SIGUSR2');
  const { code, stderr } = await served.ended;
  expect(code).toBe(1);
  expect(logOf(served.home) + stderr).not.toContain('planted');
  expect(linesOf(logOf(served.home)).slice(-2)).toMatchObject([
    { level: 'warn', error: { type: 'RangeError' } },
    { message: 'the host crashed', error: { type: 'TypeError' } },
  ]);
});

test.runIf(databaseKinds.includes('server'))('a database error that quotes a row is logged without it', async () => {
  const location = await newDatabaseLocation('server');
  const served = await startServe({ env: { SAYSO_DATABASE_URL: location.url } });
  const db = await openDatabase(location);
  await sql`alter table devices add constraint short_names check (length(name) < 3)`.execute(db);
  await db.destroy();
  expect(await served.home.run(['devices', 'add', 'planted'])).toMatchObject({ code: 1 });
  expect(logOf(served.home) + (await served.stop()).stderr).not.toContain('planted');
  const error = expect.objectContaining({ code: '23514', table: 'devices', constraint: 'short_names' });
  expect(linesOf(logOf(served.home))).toContainEqual(expect.objectContaining({ level: 'error', error }));
});
