import { inspect } from 'node:util';
import { generateText, isStepCount, streamText, tool } from 'ai';
import fc from 'fast-check';
import { afterAll, afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { tempFolder } from '#test/folders';
import { startScriptedModel } from '#test/scripted-model';
import { createLanguageModels, isTransient, withoutReasoning } from './models.ts';

const models = createLanguageModels({ modelsDir: tempFolder() });
afterAll(() => models.close());
afterEach(() => vi.unstubAllEnvs());

async function serve(script, options = {}, settings = {}) {
  const server = await startScriptedModel(script, options);
  onTestFinished(() => server.close());
  const model = await models.resolve({ model: 'm', baseUrl: server.url, localModel: '', ...settings });
  return { server, model };
}

const failure = (model) =>
  generateText({ ...model.call, prompt: 'hi' }).then(() => expect.unreachable(), model.explain);
const add = tool({ inputSchema: z.object({ a: z.number() }), execute: ({ a }) => ({ say: `${a + 1}` }) });

describe.each(['chat', 'responses'])('the %s API', (api) => {
  it.each([streamText, generateText])('runs a tool loop through %o', async (run) => {
    const { server, model } = await serve(
      ({ toolResults }) =>
        toolResults[0] ? `Got ${toolResults[0]}` : { toolCalls: [{ name: 'add', arguments: { a: 1 } }] },
      { apis: [api] },
      { api },
    );
    const result = await run({
      ...model.call,
      instructions: 'Be brief.',
      prompt: 'hi',
      tools: { add },
      stopWhen: isStepCount(3),
    });
    expect(await result.text).toBe('Got {"say":"2"}');
    expect(server.requests[1]).toMatchObject({ api, system: 'Be brief.', lastUser: 'hi', tools: ['add'] });
    expect(server.requests[1].body.store).toBe(api === 'responses' ? false : undefined);
  });

  it('closes the request when the caller aborts', async () => {
    const { server, model } = await serve(() => ({ hang: true }), {}, { api });
    const abort = new AbortController();
    const failed = generateText({ ...model.call, prompt: 'hi', abortSignal: abort.signal }).catch(model.explain);
    await vi.waitUntil(() => server.requests.length, 30_000);
    abort.abort();
    expect(await failed).toMatchObject({ code: 'cancelled' });
    await vi.waitUntil(() => server.requests[0].aborted, 30_000);
  });
});

it('works with a server that has only Chat Completions, and sends it no key from the environment', async () => {
  vi.stubEnv('OPENAI_API_KEY', 'stray');
  const { server, model } = await serve(() => 'Hello', { apis: ['chat'] }, { anthropicKey: 'a', googleKey: 'g' });
  expect((await generateText({ ...model.call, prompt: 'hi' })).text).toBe('Hello');
  expect(server.requests[0].headers).not.toHaveProperty('authorization');
});

it('passes the reasoning effort on', async () => {
  const { server, model } = await serve(() => 'Hello', {}, { reasoning: 'low' });
  await generateText({ ...model.call, prompt: 'hi' });
  expect(server.requests[0].body.reasoning_effort).toBe('low');
});

describe('reasoning', () => {
  it('is never text, wherever the chunks split its tags', async () => {
    const whole = '<think>a < b, so</think>It is <b>two</b>.';
    let chunks;
    const { model } = await serve(() => ({ chunks }));
    const property = fc.asyncProperty(fc.uniqueArray(fc.integer({ min: 1, max: whole.length - 1 })), async (cuts) => {
      const starts = [0, ...cuts.sort((a, b) => a - b)];
      chunks = starts.map((start, index) => whole.slice(start, starts[index + 1]));
      expect(await streamText({ ...model.call, prompt: 'hi' }).text).toBe('It is <b>two</b>.');
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it.each([
    ['once the model has been seen to omit its opening tag', {}, 1],
    ['from the first reply, if it was asked for', { reasoning: 'low' }, 0],
  ])('is hidden %s', async (_, task, shown) => {
    let chunks = ['They want', ' a greeting.</th', 'ink>Hel', 'lo.'];
    const { model } = await serve(() => ({ chunks }), {}, task);
    const reply = () => streamText({ ...model.call, prompt: 'hi' }).text;
    if (shown) await reply();
    expect(await reply()).toBe('Hello.');
    chunks = ['No tag', ' at all.'];
    expect(await reply()).toBe('No tag at all.');
    chunks = ['More.</think>', 'Hi.'];
    expect(await reply()).toBe('Hi.');
  });

  it.each([
    ['They want a greeting.</think>\n\nHello.', 'Hello.'],
    ['<think>a</think>One <think>b</think>two.', 'One two.'],
    ['Hello.<think>cut off', 'Hello.'],
    ['I think so.', 'I think so.'],
  ])('is removed from the stored reply %j', (text, reply) => {
    expect(withoutReasoning(text)).toBe(reply);
  });
});

describe('a failure', () => {
  it.each([
    [404, "model 'm' not found", /has no model "m"/, false],
    [404, 'The model `m` does not exist.', /has no model "m"/, false],
    [404, 'Not found', /has no chat API/, false],
    [429, 'Slow down', /limiting requests/, true],
    [429, 'insufficient_quota', /out of credit/, false],
    [503, 'Loading\nmodel', /failed \(HTTP 503: Loading model\)/, true],
    [400, 'the request exceeds the available context size', /too long for m/, false],
    [400, 'm does not support tools', /takes no tools for m/, false],
    [404, 'This model models/m is no longer available to new users.', /has no model "m"/, false],
    [400, 'Bad role', /refused the request.*Bad role/, false],
  ])('with HTTP %i, %j, is explained after one request', async (status, message, sentence, transient) => {
    const { server, model } = await serve(() => ({ status, message }));
    const raw = await generateText({ ...model.call, prompt: 'hi' }).catch((error) => error);
    expect(model.explain(raw)).toMatchObject({ code: 'model', message: expect.stringMatching(sentence) });
    expect([isTransient(raw), isTransient(model.explain(raw))]).toEqual([transient, transient]);
    expect(server.requests).toHaveLength(1);
  });

  it('names a dead server, which is not worth another try', async () => {
    const server = await startScriptedModel(() => '');
    await server.close();
    const error = await failure(await models.resolve({ model: 'm', baseUrl: server.url, localModel: '' }));
    expect(error.message).toContain(`${server.url} cannot be reached`);
    expect(isTransient(error)).toBe(false);
  });

  it('in the middle of a reply is worth another try', async () => {
    const { server, model } = await serve(() => 'One two', { tokensPerSecond: 0.5 });
    const read = async () => {
      for await (const part of streamText({ ...model.call, prompt: 'hi', onError() {} }).stream) {
        if (part.type === 'text-delta') await server.close();
        if (part.type === 'error') throw part.error;
      }
    };
    const error = await read().catch(model.explain);
    expect(error.message).toContain('dropped the connection');
    expect(isTransient(error)).toBe(true);
  });

  it('tells a missing key from a wrong one, and never shows it', async () => {
    const missing = await serve(() => '', { apiKey: 'right' });
    expect((await failure(missing.model)).message).toContain('needs a key: set OPENAI_API_KEY');
    const wrong = await serve(() => '', { apiKey: 'right' }, { apiKey: 'sk-secret' });
    expect((await failure(wrong.model)).message).toContain('refused the key');
    const echoing = await serve(
      ({ headers }) => ({ status: 500, message: headers.authorization }),
      {},
      { apiKey: 'sk-secret' },
    );
    expect(inspect([await failure(wrong.model), await failure(echoing.model)], { depth: 9 })).not.toContain('secret');
  });

  it.each([
    [{ model: 'gpt-5', anthropicKey: 'secret' }, /needs a key: set OPENAI_API_KEY/],
    [{ model: 'claude-x', apiKey: 'secret' }, /needs a key: set ANTHROPIC_API_KEY/],
    [{ model: 'google:x', apiKey: 'secret' }, /needs a key: set GOOGLE/],
    [{ model: 'm', apiKey: 'secret\nsecret' }, /holds a character/],
    [{ model: 'm', baseUrl: 'localhost:11434' }, /must look like/],
    [{ model: 'm', baseUrl: 'http://me:secret@localhost/v1' }, /must look like/],
  ])('in the settings %j comes before any request', async (settings, sentence) => {
    const error = await models.resolve({ localModel: '', ...settings }).catch((error) => error);
    expect(error.message).toMatch(sentence);
    expect(error.message).not.toContain('secret');
  });
});
