import { generateText, tool } from 'ai';
import { QwenChatWrapper } from 'node-llama-cpp';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { z } from 'zod';
import { defaultModelsDir } from '../files.ts';
import { answer } from './answer.ts';
import { loadEngine } from './engine.ts';
import { localLanguageModel } from './language-model.ts';
import { fetchWeights, SMALL_LOCAL_MODEL } from './weights.ts';

// The default model's path, with its chat format, on the small model's weights: they imitate the calls in a history.
let engine;
let model;
beforeAll(async () => {
  const modelPath = await fetchWeights(SMALL_LOCAL_MODEL, { modelsDir: defaultModelsDir() });
  const wrapper = (thinking) => new QwenChatWrapper({ thoughts: thinking ? 'auto' : 'discourage' });
  engine = { ...(await loadEngine({ modelPath, contextTokens: 2048 })), nativeTools: true, wrapper };
  model = localLanguageModel('qwen-format', async (request, { onEvent }) => {
    const counts = { input: 0, cached: 0, output: 0 };
    return {
      ...(await answer({ engine, request, counts, signal: new AbortController().signal, emit: onEvent })),
      counts,
    };
  });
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
      {
        type: 'tool-result',
        toolCallId: 'call_0',
        toolName: 'weather',
        output: { type: 'json', value: { say: `Sun in ${city}.` } },
      },
    ],
  },
];

const evaluated = async () => engine.model.detokenize((await engine.sequence('conversation')).contextTokens, true);

it('shows a trained model its tools and their results, with thinking closed', async () => {
  const messages = [...exchange('Oslo'), { role: 'assistant', content: 'Sunny.' }, ...exchange('Lima')];
  const { reasoningText } = await generateText({ model, tools, messages, temperature: 0, maxOutputTokens: 4 });
  expect(await evaluated()).toMatch(/<tools>.*The weather in a city.*Sun in Oslo.*Sun in Lima.*<think>\n\n<\/think>/s);
  expect(reasoningText?.trim() ?? '').toBe('');
});

it('makes a required call that fits the schema', async () => {
  const { toolCalls } = await generateText({ model, tools, toolChoice: 'required', prompt: 'Weather in Paris?' });
  expect(toolCalls).toMatchObject([{ toolName: 'weather' }]);
  expect(toolCalls[0].invalid).toBeFalsy();
});

it("returns a call that the model makes in its own format, and none of the call's text", async () => {
  const wrapper = () => new QwenChatWrapper();
  engine = { ...engine, wrapper };
  const earlier = ['Oslo', 'Lima', 'Rome'].flatMap((city) => [
    ...exchange(city),
    { role: 'assistant', content: 'Sunny.' },
  ]);
  const messages = [...earlier, { role: 'user', content: 'Weather in Bern?' }];
  const { toolCalls, text } = await generateText({ model, tools, messages, temperature: 0, maxOutputTokens: 80 });
  expect(toolCalls[0]).toMatchObject({ toolName: 'weather', input: { city: 'Bern' } });
  expect(text).not.toContain('tool_call');
});
