import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateText, jsonSchema, tool } from 'ai';
import fc from 'fast-check';
import { QwenChatWrapper } from 'node-llama-cpp';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { z } from 'zod';
import { tempFolder } from '#test/folders';
import { TINY_MODEL } from '#test/tiny-model';
import { defaultModelsDir } from '../files.ts';
import { answer } from './answer.ts';
import { argumentsGrammar } from './call-grammar.ts';
import { loadEngine } from './engine.ts';
import { localLanguageModel } from './language-model.ts';
import { SmolLM3ChatWrapper } from './smollm3.ts';
import { fetchWeights } from './weights.ts';

// The chat formats of models that call tools, on the tiny model's weights.
const prefixDir = tempFolder();
let engine;
let wrapper;
let model;
beforeAll(async () => {
  const modelPath = await fetchWeights(TINY_MODEL, { modelsDir: defaultModelsDir() });
  const loaded = await loadEngine({ modelPath, contextTokens: 2048, prefixDir });
  loaded.llama.maxThreads = 1;
  engine = { ...loaded, callsTools: true, wrapper: () => wrapper };
  model = localLanguageModel('tiny', async (request, { onEvent }) => {
    const counts = { input: 0, cached: 0, output: 0 };
    const signal = new AbortController().signal;
    return { ...(await answer({ engine, request, counts, signal, emit: onEvent })), counts };
  });
});
beforeEach(() => {
  wrapper = new SmolLM3ChatWrapper(false);
});
afterAll(() => engine.llama.dispose());

const tools = {
  weather: tool({
    description: 'The weather in a city.',
    inputSchema: z.strictObject({ city: z.enum(['Oslo', 'Lima', 'Rome', 'Bern']), days: z.int().optional() }),
  }),
};

const exchange = (city) => [
  { role: 'user', content: `Weather in ${city}?` },
  { role: 'assistant', content: [{ type: 'tool-call', toolCallId: 'call_0', toolName: 'weather', input: { city } }] },
  {
    role: 'tool',
    content: [
      { type: 'tool-result', toolCallId: 'call_0', toolName: 'weather', output: { type: 'json', value: 'Sun.' } },
    ],
  },
];

const evaluated = async (lane) => engine.model.detokenize((await engine.sequence(lane)).contextTokens, true);
const hinting = (sayso) => ({ model, providerOptions: { sayso } });

it('shows SmolLM3 its tools, its earlier calls and their results in its own format, with thinking closed', async () => {
  await generateText({ ...hinting({ readOnly: true }), tools, instructions: 'Be brief.', messages: exchange('Oslo') });
  const text = await evaluated('work');
  expect(text).toMatch(/Reasoning Mode: \/no_think\n\n## Custom Instructions\n\nBe brief\.\n\n### Tools/);
  expect(text).toContain('"days": {"type": "integer"}}, "required": ["city"]}}\n</tools>');
  expect(text).toContain(
    '<think>\n\n</think>\n<tool_call>\n{"name": "weather", "arguments": {"city": "Oslo"}}\n</tool_call><|im_end|>\n<|im_start|>user\n"Sun."',
  );
});

it.each([
  ['SmolLM3', () => new SmolLM3ChatWrapper(false)],
  ['Qwen3', () => new QwenChatWrapper({ thoughts: 'discourage' })],
])('makes a call that fits the schema in the format of %s, and shows none of its text', async (_name, format) => {
  wrapper = format();
  const { toolCalls, text } = await generateText({ model, tools, toolChoice: 'required', prompt: 'Weather in Paris?' });
  expect(toolCalls[0]).toMatchObject({ toolName: 'weather' });
  expect([toolCalls[0].invalid ?? false, text]).toEqual([false, '']);
});

it('gives up on a call that outgrows its room, and makes no part of it', async () => {
  const note = tool({
    inputSchema: jsonSchema({ type: 'object', properties: { a: { const: 'x'.repeat(400) } }, required: ['a'] }),
  });
  const request = { prompt: [{ role: 'user', content: [{ type: 'text', text: 'Hi' }] }], maxOutputTokens: 20 };
  const offered = [{ type: 'function', name: 'note', inputSchema: note.inputSchema.jsonSchema }];
  const { content, finishReason } = await model.doGenerate({
    ...request,
    tools: offered,
    toolChoice: { type: 'required' },
  });
  expect([content, finishReason.unified]).toEqual([[], 'length']);
});

it("makes a grammar that llama.cpp takes from any tool's schema", async () => {
  const { object } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(true, {}, { type: 'string' }, { type: ['number', 'null'] }, { type: 'object' }, { $ref: '#' }),
      fc.record({ enum: fc.array(fc.oneof(fc.string({ unit: 'grapheme' }), fc.integer()), { minLength: 1 }) }),
      fc.record({ type: fc.constant('array'), items: tie('value') }),
      fc.record({ anyOf: fc.array(tie('value'), { minLength: 1, maxLength: 3 }) }),
      tie('object'),
    ),
    object: fc
      .dictionary(fc.string(), tie('value'), { maxKeys: 4 })
      .chain((properties) =>
        fc.subarray(Object.keys(properties)).map((required) => ({ type: 'object', properties, required })),
      ),
  }));
  const property = fc.asyncProperty(object, async (schema) => {
    await expect(engine.llama.createGrammar({ grammar: argumentsGrammar(schema) })).resolves.toBeDefined();
  });
  await fc.assert(property, { seed: 1 });
});

it('chooses only among its labels, and heeds their odds', async () => {
  const ask = async (choices) =>
    (await generateText({ ...hinting({ choices }), instructions: 'Capitals.', prompt: 'The capital of France is' }))
      .text;
  expect(await ask({ Rome: 0, Paris: 0, 'Paris-Texas': -9 })).toMatch(/^Paris( |$)/);
  expect(await ask({ Rome: 30, Paris: 0 })).toMatch(/^Rome/);
});

it('says which group the next word is in, after a label that is checked', async () => {
  const ask = async (labels) => {
    const check = { labels, lead: ' is the capital of', groups: { fruit: ['bananas'], country: ['Peru', 'France'] } };
    const hints = hinting({ choices: { Rome: 0, Paris: 30 }, check });
    return (await generateText({ ...hints, instructions: 'Capitals.', prompt: 'Everyone knows that' })).text;
  };
  expect(await ask(['Paris'])).toMatch(/^Paris.*\ncountry$/);
  expect(await ask([])).toMatch(/^Paris.*$/);
});

const LASTING = 'You are a helpful assistant, and you answer in one short sentence.';
const prefix = { name: 'talk', characters: LASTING.length, examples: [{ request: 'Hello', reply: 'Hello there.' }] };
const readAhead = async () => {
  const asked = { instructions: `${LASTING}\n\nThe user lives in Zanzibar.`, prompt: 'My locker code is quokka.' };
  return (await generateText({ ...hinting({ prefix, readOnly: true }), ...asked })).usage;
};

it("saves a prefix that ends before anything of the user's, and takes it up again", async () => {
  await readAhead();
  await engine.clear();
  await engine.saved.load('talk', await engine.sequence('conversation'));
  expect(await evaluated('conversation')).toMatch(/one short sentence.*Hello there.*starts now\W*$/s);
  await engine.clear();
  expect((await readAhead()).inputTokenDetails.cacheReadTokens).toBeGreaterThan(40);
});

it('reads a prefix again when its saved copy is damaged', async () => {
  await readAhead();
  const path = join(prefixDir, readdirSync(prefixDir)[0]);
  const whole = readFileSync(path);
  writeFileSync(path, whole.subarray(0, whole.length >> 1));
  await engine.clear();
  await readAhead();
  expect(readFileSync(path).length).toBe(whole.length);
});
