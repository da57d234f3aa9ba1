import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { generateText, tool } from 'ai';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { tempFolder } from '#test/folders';
import { createLanguageModels } from './models.ts';

afterEach(() => vi.unstubAllEnvs());

const KEYS = { apiKey: 'key-openai', anthropicKey: 'key-anthropic', googleKey: 'key-google' };

/** Resolves a hosted model whose requests all go to a loopback stand-in. */
async function hosted(settings, reply, status = 200) {
  const seen = {};
  const server = createServer(async (request, response) => {
    Object.assign(seen, { headers: request.headers, body: await json(request) });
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
  const model = await models.resolve({ localModel: '', ...KEYS, ...settings });
  const tools = { add: tool({ inputSchema: z.object({ a: z.number() }) }) };
  return {
    seen,
    ask: () => generateText({ ...model.call, instructions: 'Be brief.', prompt: 'hi', tools }).catch(model.explain),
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

it.each([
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
