import { generateText, isStepCount, jsonSchema, streamText, tool } from 'ai';
import { describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { tempFolder } from '#test/folders';
import { startScriptedModel } from '#test/scripted-model';
import { streamed } from '#test/streamed';
import { createLanguageModels, isTransient } from './models.ts';

function resolve(settings, fetch) {
  const models = createLanguageModels({ modelsDir: tempFolder(), fetch });
  onTestFinished(() => models.close());
  return models.resolve({ model: 'm', localModel: '', ...settings });
}

async function serve(script, options = {}, settings = {}) {
  const server = await startScriptedModel(script, options);
  onTestFinished(() => server.close());
  return { requests: server.requests, model: await resolve({ baseUrl: server.url, ...settings }) };
}

const add = tool({ inputSchema: z.object({ a: z.number().optional() }), execute: ({ a }) => ({ sum: a + 1 }) });

describe('a streamed tool call', () => {
  async function hear(pieces, finish_reason = 'tool_calls') {
    const choices = [...pieces.map((piece) => ({ delta: { tool_calls: [piece] } })), { delta: {}, finish_reason }];
    const events = choices.map((choice) => `data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}\n\n`);
    const model = await resolve({ baseUrl: 'http://127.0.0.1/v1' }, async () => new Response(events.join('')));
    return streamed(model, { tools: { add } });
  }
  const piece = (labels, name, input) => ({ ...labels, function: { name, arguments: input } });
  const first = { index: 0 };

  it.each([
    ['with no index', [piece({ id: 'x' }, 'add', '{"a"'), piece({}, undefined, ':1}')], [1]],
    ['with no index, beside another', [piece({}, 'add', '{"a":1}'), piece({}, 'add', '{"a":2}')], [1, 2]],
    ['with its name last', [{ index: 0, id: 'x' }, piece(first, '', '{"a":1}'), piece(first, 'add')], [1]],
    ['with its name in every piece', [piece(first, 'add', '{"a"'), piece(first, 'add', ':1}')], [1]],
    ['with an object for arguments', [piece(first, 'add', { a: 1 })], [1]],
    ['with empty arguments first', [piece(first, 'add', {}), piece(first, null, '{"a":1}')], [1]],
    [
      'twice under one id',
      [piece({ index: 0, id: 'x' }, 'add', '{"a":1}'), piece({ index: 1, id: 'x' }, 'add', { a: 1 })],
      [1],
    ],
    [
      'under the index of another',
      [piece({ index: 0, id: 'x' }, 'add', { a: 1 }), piece({ index: 0, id: 'y' }, 'add', { a: 1 })],
      [1, 1],
    ],
    [
      'between the pieces of another',
      [piece(first, 'add', '{"a"'), piece({ index: 1 }, 'add', { a: 2 }), piece(first, null, ':1}')],
      [1, 2],
    ],
  ])('is read when it comes %s', async (_, pieces, values) => {
    expect(await hear(pieces)).toMatchObject({ calls: values.map((a) => ['add', { a }]), errors: [] });
  });

  it.each([null, 'abort'])('is not made when the stream ends with the reason %j', async (reason) => {
    const { calls, errors } = await hear([piece(first, 'add', '')], reason);
    expect([calls, errors.map(isTransient)]).toEqual([[], [true]]);
  });
});

it('sends no schema that breaks a grammar, and keeps arguments that are named like keywords', async () => {
  const { model, requests } = await serve(() => 'Hello');
  const time = { type: 'string', pattern: '^[\\d:]+$' };
  const properties = {
    pattern: { type: 'string', minLength: 1, maxLength: 20_000 },
    times: { type: 'array', maxItems: 5000, items: { anyOf: [time, { type: 'null' }] } },
  };
  await streamed(model, { tools: { find: tool({ inputSchema: jsonSchema({ type: 'object', properties }) }) } });
  expect(requests[0].body.tools[0].function.parameters.properties).toEqual({
    pattern: { type: 'string', minLength: 1 },
    times: { type: 'array', items: { anyOf: [{ type: 'string', description: '/^[\\d:]+$/' }, { type: 'null' }] } },
  });
});

it.each([
  [undefined, { temperature: 0.2, reasoning_effort: 'none', chat_template_kwargs: { enable_thinking: false } }],
  ['high', { temperature: 0.6, reasoning_effort: 'high', chat_template_kwargs: { enable_thinking: true } }],
])('with reasoning %s, sends %j', async (reasoning, sent) => {
  const { model, requests } = await serve(() => 'Hello', {}, { reasoning });
  await streamed(model, {});
  expect(requests[0].body).toMatchObject(sent);
});

it.each(['temperature', 'reasoning_effort', 'chat_template_kwargs'])(
  'stops sending %s once it is refused',
  async (field) => {
    const { model, requests } = await serve(({ body }) =>
      field in body ? { status: 400, message: `Unrecognized request argument: ${field}` } : 'Hello',
    );
    expect([(await streamed(model, {})).text, (await streamed(model, {})).text]).toEqual(['Hello', 'Hello']);
    expect(requests).toHaveLength(3);
  },
);

it.each([
  ['a server that does not say', {}, 4096],
  ['Ollama, before it loads the model', { '/api/ps': { models: [{ name: 'other', context_length: 9 }] } }, 4096],
  ['Ollama', { '/api/ps': { models: [{ name: 'm:latest', context_length: 32_768 }] } }, 32_768],
  ['llama.cpp', { '/props': { default_generation_settings: { n_ctx: 2048 } } }, 2048],
  ['vLLM', { '/v1/models': { data: [{ id: 'm', max_model_len: 16_384 }] } }, 16_384],
])('knows the context of %s', async (_, pages, tokens) => {
  expect((await serve(() => '', { pages })).model.contextTokens).toBe(tokens);
});

describe.each([streamText, generateText])('a model without tool support, through %o', (run) => {
  const inText = ({ lastUser }) =>
    lastUser === 'hi' ? '<tool_call>{"name": "add", "arguments": {"a": 1}}</tool_call>' : `Got ${/\d/.exec(lastUser)}`;
  const ask = async (model) =>
    (await run({ ...model.call, prompt: 'hi', tools: { add }, stopWhen: isStepCount(3) })).text;

  it('reads its tools in the prompt once the server has refused them', async () => {
    const { model, requests } = await serve((request) =>
      request.tools.length > 0 ? { status: 400, message: 'library/m:latest does not support tools' } : inText(request),
    );
    expect(await ask(model)).toBe('Got 2');
    expect(requests.map(({ system }) => system.includes('{"name": "add"'))).toEqual([false, true, true]);
  });

  it('reads its tools in the prompt when its chat template would leave them out', async () => {
    const props = { default_generation_settings: {}, chat_template_caps: { supports_tools: false } };
    const { model, requests } = await serve(inText, { pages: { '/props': props } });
    expect(await ask(model)).toBe('Got 2');
    expect(requests.flatMap(({ tools }) => tools)).toEqual([]);
    expect(model.small).toBe(true);
  });

  it('is shown the solved examples whose tools it has, before the request', async () => {
    const props = { default_generation_settings: {}, chat_template_caps: { supports_tools: false } };
    const { model, requests } = await serve(() => 'Hello', { pages: { '/props': props } });
    const examples = [
      { request: 'one more than 4', calls: [{ name: 'add', input: { a: 4 } }] },
      { request: 'half of 4', calls: [{ name: 'halve', input: { a: 4 } }] },
    ];
    await (
      await run({ ...model.call, prompt: 'hi', tools: { add }, providerOptions: { sayso: { prefix: { examples } } } })
    ).text;
    expect(requests[0].body.messages.slice(1).map(({ content }) => content)).toEqual([
      'one more than 4',
      '<tool_call>\n{"name": "add", "arguments": {"a": 4}}\n</tool_call>',
      expect.stringMatching(/examples[\s\S]*hi$/),
    ]);
  });
});
