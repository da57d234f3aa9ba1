import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { generateText, tool } from 'ai';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { tempFolder } from '#test/folders';
import { streamed } from '#test/streamed';
import { createLanguageModels, isTransient } from './models.ts';

afterEach(() => vi.unstubAllEnvs());

const KEYS = { apiKey: 'key-openai', anthropicKey: 'key-anthropic', googleKey: 'key-google' };

/** Resolves a hosted model whose requests all go to a loopback stand-in. */
async function hosted(settings, reply, status = 200) {
  const seen = {};
  const server = createServer(async (request, response) => {
    Object.assign(seen, { headers: request.headers, body: JSON.parse((await text(request)) || '{}') });
    if (Array.isArray(reply)) return response.end(reply.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const toStandIn = (url, init) => {
    seen.url = url;
    return fetch(`http://127.0.0.1:${server.address().port}`, init);
  };
  const models = createLanguageModels({ modelsDir: tempFolder(), fetch: toStandIn });
  onTestFinished(() => {
    server.close().closeAllConnections();
    return models.close();
  });
  const all = { localModel: '', ...KEYS, ...settings };
  const tools = { add: tool({ inputSchema: z.object({ a: z.number() }) }) };
  return {
    seen,
    list: () => models.list(all),
    stream: async () => streamed(await models.resolve(all), { tools }),
    async ask() {
      const model = await models.resolve(all);
      return generateText({ ...model.call, instructions: 'Be brief.', prompt: 'hi', tools }).catch(model.explain);
    },
  };
}

const usage = { input_tokens: 1, output_tokens: 1 };
const OPENAI = {
  url: 'https://api.openai.com/v1/responses',
  key: 'key-openai',
  body: { model: 'gpt-5', store: false, tools: [{ name: 'add' }] },
  reply: { usage, output: [{ type: 'function_call', id: 'f', call_id: 'c', name: 'add', arguments: '{"a":1}' }] },
};
const ANTHROPIC = {
  url: 'https://api.anthropic.com/v1/messages',
  key: 'key-anthropic',
  body: { model: 'claude-x', system: [{ text: 'Be brief.' }], tools: [{ name: 'add' }] },
  reply: {
    type: 'message',
    usage,
    stop_reason: 'tool_use',
    content: [{ type: 'tool_use', id: 'c', name: 'add', input: { a: 1 } }],
  },
};
const GOOGLE = {
  url: 'https://generativelanguage.googleapis.com/v1beta/models/gemini-x:generateContent',
  key: 'key-google',
  body: { systemInstruction: { parts: [{ text: 'Be brief.' }] }, tools: [{ functionDeclarations: [{ name: 'add' }] }] },
  reply: {
    candidates: [{ finishReason: 'STOP', content: { parts: [{ functionCall: { name: 'add', args: { a: 1 } } }] } }],
  },
};

it.each([
  [{ model: 'gpt-5' }, OPENAI],
  [{ model: 'claude-x' }, ANTHROPIC],
  [{ model: 'anthropic:claude-x', baseUrl: 'http://127.0.0.1:1/v1' }, ANTHROPIC],
  [{ model: 'gemini-x' }, GOOGLE],
  [{ model: 'google:gemini-x' }, GOOGLE],
])('sends %j to its own provider with only its own key, whatever the environment says', async (settings, provider) => {
  for (const name of ['OPENAI_BASE_URL', 'ANTHROPIC_BASE_URL']) vi.stubEnv(name, 'http://127.0.0.1:1/stray');
  for (const name of ['OPENAI_API_KEY', 'ANTHROPIC_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY'])
    vi.stubEnv(name, 'key-stray');
  const { seen, ask } = await hosted(settings, provider.reply);
  expect((await ask()).toolCalls).toMatchObject([{ toolName: 'add', input: { a: 1 } }]);
  expect(seen).toMatchObject({ url: provider.url, body: provider.body });
  expect(JSON.stringify(seen).match(/key-[a-z]+/g)).toEqual([provider.key]);
});

it('asks OpenAI for no summary of its reasoning', async () => {
  const { seen, ask } = await hosted({ model: 'gpt-5', reasoning: 'low' }, OPENAI.reply);
  await ask();
  expect(seen.body.reasoning).toEqual({ effort: 'low' });
});

it("marks Claude's instructions and request for its cache", async () => {
  const { seen, ask } = await hosted({ model: 'claude-x' }, ANTHROPIC.reply);
  await ask();
  const cached = { cache_control: { type: 'ephemeral' } };
  expect(seen.body).toMatchObject({ system: [cached], messages: [{ content: [cached] }] });
});

it.each([
  ['', { data: ['old', 'text-embedding-3', 'new'].map((id, created) => ({ id, created })) }, 'key-openai'],
  ['anthropic:', { data: [{ id: 'new' }, { id: 'old' }] }, 'key-anthropic'],
  [
    'google:',
    {
      models: Object.entries({ new: 'generateContent', video: 'predict', old: 'generateContent' }).map(
        ([name, method]) => ({ name: `models/${name}`, supportedGenerationMethods: [method] }),
      ),
    },
    'key-google',
  ],
])('lists the chat models of the provider %j with only its own key', async (model, reply, key) => {
  const { seen, list } = await hosted({ model }, reply);
  expect(await list()).toEqual(['new', 'old']);
  expect(JSON.stringify(seen).match(/key-[a-z]+/g)).toEqual([key]);
});

it.each([
  [
    'gpt-5',
    [
      { type: 'response.output_item.added', output_index: 0, item: { type: 'message', id: 'm' } },
      { type: 'response.output_text.delta', item_id: 'm', delta: 'Not more than' },
    ],
  ],
  [
    'claude-x',
    [
      { type: 'message_start', message: { usage } },
      { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
      { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: 'Not more than' } },
    ],
  ],
  ['gemini-x', [{ candidates: [{ content: { parts: [{ text: 'Not more than' }] } }] }]],
])('takes a stream from %s that ends without a reason for a passing failure', async (model, events) => {
  const { stream } = await hosted({ model }, events);
  const { text, errors } = await stream();
  expect(text).toBe('Not more than');
  expect(errors.map((error) => [error.message, isTransient(error)])).toEqual([["The model's reply broke off.", true]]);
});

it.each([
  ['gpt-5', 404, { code: 'model_not_found', message: 'It was shut down.' }, /has no model "gpt-5" .It was shut down/],
  ['gpt-5', 403, { code: 'model_not_found', message: 'The project has no access.' }, /has no model "gpt-5"/],
  ['claude-x', 404, { type: 'not_found_error', message: 'model: claude-x' }, /has no model "claude-x"/],
  ['claude-x', 400, { type: 'invalid_request_error', message: 'prompt is too long: 9 > 8' }, /too long for claude-x/],
  [
    'gemini-x',
    400,
    { code: 400, status: 'INVALID_ARGUMENT', message: 'API key not valid.' },
    /refused the key: check GOOGLE/,
  ],
  [
    'gemini-x',
    404,
    { code: 404, status: 'NOT_FOUND', message: 'models/gemini-x is not found' },
    /has no model "gemini-x"/,
  ],
])("explains %s's HTTP %i", async (model, status, error, sentence) => {
  const { ask } = await hosted({ model }, { type: 'error', error }, status);
  expect((await ask()).message).toMatch(sentence);
});
