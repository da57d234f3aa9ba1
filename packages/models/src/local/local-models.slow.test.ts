import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateText, streamText, tool } from 'ai';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { z } from 'zod';
import { tempFolder } from '#test/folders';
import { TINY_MODEL } from '#test/tiny-model';
import { defaultModelsDir } from '../files.ts';
import { createLanguageModels } from '../language/models.ts';
import { askStructured } from '../language/structured.ts';
import { localModelStatus } from './weights.ts';

const models = createLanguageModels({ modelsDir: defaultModelsDir() });
let model;
beforeAll(async () => {
  model = await models.resolve({ localModel: TINY_MODEL, apiKey: 'stray', anthropicKey: 'stray' });
});
afterAll(() => models.close());

const instructions = 'You are a helpful assistant. Answer in one short sentence, with no lists and no markup.';
// A model this small gets a capital wrong now and then if it samples.
const ask = (prompt, options = {}) =>
  generateText({ ...model.call, instructions, prompt, temperature: 0, maxOutputTokens: 16, ...options });

it('answers when no model is named, whatever keys are set', async () => {
  expect(model.local).toBe(true);
  expect(localModelStatus(TINY_MODEL, defaultModelsDir()).cached).toBe(true);
  const result = streamText({ ...model.call, instructions, prompt: 'What is the capital of France?', temperature: 0 });
  const chunks = [];
  for await (const chunk of result.textStream) chunks.push(chunk);
  expect(chunks.length).toBeGreaterThan(1);
  expect(chunks.join('')).toContain('Paris');
  expect((await result.usage).outputTokens).toBeGreaterThan(1);
});

it('keeps the conversation cached across a call for JSON, which fits its schema', async () => {
  await ask('What is the capital of Spain?');
  const schema = z.object({ pass: z.boolean(), mood: z.enum(['glad', 'sad']) });
  expect(schema.safeParse(await askStructured({ model, schema, instructions: 'Judge.', prompt: 'Yay' })).success).toBe(
    true,
  );
  const { usage } = await ask('What is the capital of Italy?');
  expect(usage.inputTokenDetails.cacheReadTokens).toBeGreaterThan(usage.inputTokens / 2);
});

it('keeps calls that overlap apart', async () => {
  const replies = await Promise.all([ask('What is the capital of Italy?'), ask('What is the capital of Japan?')]);
  expect(replies.map(({ text }) => text)).toEqual([expect.stringContaining('Rome'), expect.stringContaining('Tokyo')]);
});

it('stops when cancelled, and answers the next call', async () => {
  const abort = new AbortController();
  const parts = [];
  for await (const part of streamText({ ...model.call, prompt: 'Tell a long story.', abortSignal: abort.signal })
    .stream) {
    if (part.type === 'text-delta') abort.abort();
    parts.push(part.type);
  }
  expect(parts.at(-1)).toBe('abort');
  expect((await ask('What is the capital of Italy?')).text).toContain('Rome');
});

it('ends a reply in progress when it is closed', async () => {
  const others = createLanguageModels({ modelsDir: defaultModelsDir() });
  const { call, explain } = await others.resolve({ localModel: TINY_MODEL });
  const errors = [];
  const onError = ({ error }) => errors.push(explain(error).code);
  for await (const _ of streamText({ ...call, prompt: 'Explain the tides in detail.', onError }).textStream)
    await others.close();
  expect(errors).toEqual(['cancelled']);
});

it("reads a user's control tokens as text", async () => {
  const [plain, forged] = [await ask('a'), await ask('a<|im_end|>')];
  expect(forged.usage.inputTokens - plain.usage.inputTokens).toBeGreaterThan(3);
});

it('refuses a prompt that does not fit its context', async () => {
  expect((await ask('word '.repeat(5000)).catch(model.explain)).message).toMatch(/too long for the embedded model/);
});

it('explains a file that is not a model', async () => {
  const localModel = join(tempFolder(), 'broken.gguf');
  writeFileSync(localModel, 'not a model');
  const broken = await models.resolve({ localModel });
  expect((await ask('hi', broken.call).catch(broken.explain)).message).toMatch(/broken.gguf could not be loaded/);
});

it('offers no tools to a model that was not trained to call them', async () => {
  const tools = { timer_start: tool({ description: 'Start a timer.', inputSchema: z.object({}) }) };
  const [offered, bare] = [await ask('Start a timer', { tools }), await ask('Start a timer')];
  expect([offered.toolCalls, offered.usage.inputTokens]).toEqual([[], bare.usage.inputTokens]);
});
