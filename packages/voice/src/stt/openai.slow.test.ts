import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { tempFolder } from '#test/folders';
import { encodeWav } from '../audio/wav.ts';
import { createSpeechToText } from './speech-to-text.ts';

vi.stubEnv('OPENAI_API_KEY', 'the-language-model-key');

let requests = [];
let reply;
const server = createServer(async (request, response) => {
  const form = await new Response(await buffer(request), { headers: request.headers }).formData();
  requests.push({ url: request.url, authorization: request.headers.authorization, ...Object.fromEntries(form) });
  response.writeHead(reply.status, { 'content-type': 'application/json' }).end(JSON.stringify(reply.body));
}).listen(0, '127.0.0.1');
await once(server, 'listening');

const stt = createSpeechToText({ modelsDir: tempFolder() });
const transcriberUrl = `http://127.0.0.1:${server.address().port}/v1`;
const settings = { transcriber: 'openai', whisperModel: 'base', language: 'auto', transcriberUrl };
const hear = (changes, path = 'examples/timer.wav') => stt.transcribeFile(path, { ...settings, ...changes });

beforeEach(() => {
  requests = [];
  reply = { status: 200, body: { text: ' Heard remotely. ' } };
});
afterAll(async () => {
  await stt.close();
  server.close();
});

test('speech goes to the endpoint with its model, key, language and vocabulary', async () => {
  const { text } = await hear({ transcriberModel: 'mine', transcriberKey: 'k1', language: 'fr', vocabulary: 'Sayso' });
  expect(text).toBe('Heard remotely.');
  expect(requests).toMatchObject([
    { url: '/v1/audio/transcriptions', authorization: 'Bearer k1', model: 'mine', language: 'fr', prompt: 'Sayso' },
  ]);
  expect(requests[0].file.type).toBe('audio/wav');
});

test("the language model's key is never sent", async () => {
  await hear();
  expect(requests[0].authorization).not.toContain('the-language-model-key');
});

test('a recording without speech is not sent', async () => {
  const path = join(tempFolder(), 'silence.wav');
  writeFileSync(path, encodeWav(new Float32Array(48_000), 16_000));
  expect((await hear({}, path)).text).toBe('');
  expect(requests).toEqual([]);
});

test('an empty transcript is no speech', async () => {
  reply.body = { text: '' };
  expect((await hear()).text).toBe('');
});

test.each([
  [401, 'refused the key'],
  [404, 'gave no transcript'],
])('HTTP %i is explained without the key', async (status, words) => {
  reply = { status, body: { error: { message: 'Nothing for secret-key' } } };
  const error = await hear({ transcriberKey: 'secret-key' }).catch((error) => error);
  expect(error).toMatchObject({ code: 'model', message: expect.stringContaining(words) });
  expect(error.message).not.toContain('secret-key');
});
