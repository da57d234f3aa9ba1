import { once } from 'node:events';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { scaffold } from '#features/stores/scaffold';
import { SaysoError } from '#protocol/errors';
import { hostMessageSchema } from '#protocol/wire';
import { serveConnection } from '#server/connection';
import { installation, overridesFrom } from '#server/installation';
import { fuzzing, LEAKED, nearly } from '#test/fuzz';
import { testHost } from '#test/host';
import { sampleData } from '#test/sample-data';
import { everydayScenarios } from '../apps/cli/src/eval/read-scenarios.ts';
import { install } from '../bench/stores/bare.ts';

const protocol = await installation.loadProtocol();
const hostMessage = hostMessageSchema(protocol.event);

let host;
let ask;
let scope;
beforeAll(async () => {
  ({ host, ask } = await testHost('embedded'));
  await install(host.stores, 'diary', await scaffold('diary'));
  await ask('Add milk and eggs to my shopping list');
  await ask('Remember that my sister Ana lives in Lisbon');
  for (const request of sampleData.requests) await ask(request);
  const { turnId, conversationId } = await ask('Set a pasta timer for 3 hours');
  const { sessionId } = await host.db
    .selectFrom('conversations')
    .select('sessionId')
    .where('id', '=', conversationId)
    .executeTakeFirstOrThrow();
  scope = { turnId, conversationId, sessionId, timeZone: 'Europe/Lisbon' };
});

/** What code makes of a request: the sentences of its built-in tools, whose writes are rolled back. */
async function said(request, before) {
  const catalog = host.catalogs.current(scope);
  const earlier = before && (await catalog.understand(before))?.command;
  const previous = earlier && { transcript: before, reply: earlier.question ?? '', receipts: earlier.calls ?? [] };
  const command = (await catalog.understand(request, previous))?.command;
  const sentences = command?.question ? [command.question] : [];
  for (const call of command?.calls ?? []) {
    const tool = host.toolbox.all().find(({ name }) => name === call.tool);
    const input = tool.input.safeParse(call.arguments);
    if (!input.success) throw new Error(`${JSON.stringify(call)} does not fit its tool: ${input.error.message}`);
    // A later call may depend on what this one would have done.
    if (tool.kind !== 'builtin') break;
    const db = await host.db.startTransaction().execute();
    try {
      sentences.push(
        (await tool.run(input.data, { ...scope, request, language: command.language ?? 'en', now: new Date(), db }))
          .say,
      );
    } catch (error) {
      if (!(error instanceof SaysoError)) throw error;
      sentences.push(error.message);
    } finally {
      await db.rollback().execute();
    }
  }
  return sentences.join(' ');
}

test('a direct command fits its tool, and ends in a sentence or a refusal', async () => {
  const catalog = host.catalogs.current(scope);
  const written = [
    ...catalog.tasks.flatMap(({ examples }) => examples),
    ...everydayScenarios().flatMap(({ turns }) => turns.flatMap(({ text }) => text ?? [])),
  ];
  const seeds = [];
  for (const text of written) if (await catalog.understand(text)) seeds.push(text);
  expect(seeds.length).toBeGreaterThan(100);
  const request = nearly([...seeds, ...FOLLOW_UPS]);
  await fc.assert(
    fc.asyncProperty(
      request,
      fc.option(fc.constantFrom(...seeds), { freq: 2, nil: undefined }),
      async (text, before) => {
        expect(await said(text, before)).not.toMatch(LEAKED);
      },
    ),
    fuzzing(500),
  );
});

const FOLLOW_UPS = [
  ...[
    'make it 10 minutes',
    'and 2 more',
    'divide that by 3',
    'and in Tokyo',
    'move it to 5 pm',
    'at 7:30',
    '5 minutes',
  ],
  ...['apply it', 'undo proposal 0123abcd', 'discard the proposal for my thesis', 'roll back the habits app'],
  ...['open the habits panel', 'forget that', 'no, she lives in Porto', 'what does my lease say about pets'],
];

/** A connection as the server makes it, without its rate limit. */
async function connect() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', (socket, { socket: stream }) =>
    serveConnection(socket, { host, stream, overrides: overridesFrom({}), url: '/ws', offered: protocol.methods.http }),
  );
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  client.on('message', (data) => {
    const message = hostMessage.parse(JSON.parse(data));
    if ('id' in message) client.emit('answer', message);
  });
  await once(client, 'open');
  return {
    async send(data, isBinary = false) {
      const answer = once(client, 'answer');
      client.send(isBinary ? data : Buffer.from(data).toString());
      return (await answer)[0];
    },
    hear: (bytes) => client.send(bytes),
    close() {
      client.terminate();
      server.close();
    },
  };
}

const ODD_TEXTS = [
  '',
  ' ',
  'a',
  '\0',
  '\ud800',
  '%',
  '\\',
  '../a',
  'constructor',
  '__proto__',
  '0123abcd',
  'a'.repeat(3000),
];
const ODD_NUMBERS = [0, 1, -1, 0.5, 1000, 2 ** 31, 2 ** 53 - 1, 1e300];
const ODD_DATES = ['0000-01-01T00:00:00Z', '9999-12-31T23:59:59Z', '2027-01-01T00:00:00Z'];

/** Values of the right shape and the wrong kind, which get past validation more often than noise does. */
function shapedLike(schema) {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map(shapedLike));
  if (schema.enum || 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([name, field]) => [name, shapedLike(field)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
  }
  if (schema.type === 'array') return fc.array(shapedLike(schema.items ?? {}), { maxLength: 2 });
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.type === 'number' || schema.type === 'integer') return fc.constantFrom(...ODD_NUMBERS);
  if (/uuid|guid/.test(schema.format)) return fc.oneof(fc.uuid(), fc.constantFrom(scope.turnId, scope.conversationId));
  if (schema.format === 'date-time') return fc.constantFrom(...ODD_DATES);
  return schema.type === 'string' ? fc.constantFrom(...ODD_TEXTS) : fc.jsonValue({ maxDepth: 2 });
}

/** These start a program, reach a server, load a model or leave the home. */
const NOT_FUZZED =
  /^(mcp\.(add|login)|model\.test|settings\.save|turn\.submit|application\.test|folder\.|backup\.|device\.)/;

test('a call with odd parameters gets a result or a reason, never an internal error', async () => {
  const calls = Object.entries(protocol.methods.http)
    .filter(([method]) => !NOT_FUZZED.test(method))
    .map(([method, { params }]) => {
      const schema = z.toJSONSchema(params, { io: 'input', unrepresentable: 'any' });
      return fc.record({ id: fc.nat(), method: fc.constant(method), params: shapedLike(schema) });
    });
  const connection = await connect();
  await fc.assert(
    fc.asyncProperty(fc.oneof(...calls), async (call) => {
      const answer = await connection.send(JSON.stringify(call));
      expect(answer.id).toBe(call.id);
      expect(answer.error?.code, answer.error?.message).not.toBe('internal');
    }),
    fuzzing(400),
  );
  connection.close();
});

test('noise and broken audio frames are refused, and the connection goes on', async () => {
  const connection = await connect();
  const noise = fc.oneof(fc.json(), fc.uint8Array(), nearly(['{ "id" : 1 , "method" : "none" , "params" : { } }']));
  await fc.assert(
    fc.asyncProperty(noise, fc.integer({ min: 1, max: 40_000 }), async (message, bytes) => {
      expect((await connection.send(message)).error.code).toBe('usage');
      if (bytes % 2 === 0 && bytes <= 32_000) connection.hear(new Uint8Array(bytes));
      else expect((await connection.send(new Uint8Array(bytes), true)).error.message).toMatch(/16-bit samples/);
    }),
    fuzzing(200),
  );
  expect(await connection.send('{"id": 1, "method": "timer.list"}')).toHaveProperty('result.timers');
  connection.close();
});
