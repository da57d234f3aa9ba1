import { generateText, jsonSchema, tool } from 'ai';
import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { tempFolder } from '#test/folders';
import { startScriptedModel } from '#test/scripted-model';
import { streamed } from '#test/streamed';
import { createLanguageModels, isTransient } from '../models.ts';
import { createCallSplitter } from './splitter.ts';

let reply;
const server = await startScriptedModel(() => reply);
const models = createLanguageModels({ modelsDir: tempFolder() });
const model = await models.resolve({ model: 'm', baseUrl: server.url, localModel: '' });
afterAll(() => Promise.all([models.close(), server.close()]));

const properties = { item: { type: 'string' }, count: { type: 'number' } };
const tools = { list_add: tool({ inputSchema: jsonSchema({ type: 'object', properties }) }) };
const ARGUMENTS = '{"item": "7", "count": 2}';
const JSON_CALL = `{"name": "list_add", "arguments": ${ARGUMENTS}}`;
const CALL = ['list_add', { item: '7', count: 2 }];

function answer(text, options = {}) {
  reply = { chunks: text.match(/.{1,3}/gs) };
  return streamed(model, { tools, ...options });
}

const CALLS = [
  `<tool_call>\n${JSON_CALL}\n</tool_call>`,
  `<tool_call>${JSON_CALL}`,
  `${JSON_CALL}</tool_call>`,
  `<tool_call>{'name': 'list_add', 'arguments': {'item': '7', 'count': 2,}}</tool_call>`,
  `<tool_call>${JSON_CALL}</tool_call>\n<tool_response>{"ok": true}</tool_response>`,
  JSON_CALL,
  `[${JSON_CALL}]`,
  `{"arguments": ${JSON.stringify(ARGUMENTS)}, "name": "list_add"}`,
  `{"tool_calls": [{"type": "function", "function": ${JSON_CALL}}]}`,
  `\`\`\`json\n${JSON_CALL}\n\`\`\``,
  `\`\`\`xml\n<tool_call>${JSON_CALL}</tool_call>\n\`\`\``,
  '```tool_code\nlist_add(item="7", count=2)\n```',
  `[TOOL_CALLS] [${JSON_CALL}]`,
  `[TOOL_CALLS]list_add[ARGS]${ARGUMENTS}`,
  `<|python_tag|>{"name": "list_add", "parameters": ${ARGUMENTS}}<|eom_id|>`,
  `<function=list_add>${ARGUMENTS}</function>`,
  '<tool_call>\n<function=list_add>\n<parameter=item>\n7\n</parameter>\n<parameter=count>\n2\n</parameter>\n</function>\n</tool_call>',
  '<tool_call>list_add\n<arg_key>item</arg_key><arg_value>7</arg_value><arg_key>count</arg_key><arg_value>2</arg_value></tool_call>',
  "[list_add(item='7', count=2)]",
  `<|channel|>commentary to=functions.list_add <|constrain|>json<|message|>${ARGUMENTS}<|call|>`,
  `<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>list_add<｜tool▁sep｜>${ARGUMENTS}<｜tool▁call▁end｜><｜tool▁calls▁end｜>`,
];

const ANSWERS = [
  'If a < b and [1] holds, use {braces} or <b>bold</b>.',
  '{"name": "Ada", "born": 1815}',
  'Like this:\n```json\n{"name": "get_weather", "arguments": {"city": "Oslo"}}\n```\nThe name comes first.',
  `Qwen wraps calls in \`<tool_call>\`, as in \`${JSON_CALL}\`.`,
  `\`\`\`python\ncall = ${JSON_CALL}\n\`\`\``,
  `{"log": [${JSON_CALL}]}`,
  '{"name": "list_add", "description": "Adds an item"}',
  'list_add is a tool. It ends with {"unclosed',
];

it.each(CALLS)('makes a real call of %j and says none of it', async (written) => {
  expect(await answer(written)).toMatchObject({ text: '', calls: [CALL], errors: [] });
  expect(await answer(`One moment.\n${written}`)).toMatchObject({ text: 'One moment.\n', calls: [CALL] });
  const whole = await generateText({ ...model.call, tools, prompt: 'hi' });
  expect([whole.text, whole.toolCalls.length]).toEqual(['One moment.\n', 1]);
});

it.each(ANSWERS)('leaves %j whole', async (text) => {
  expect(await answer(text)).toMatchObject({ text, calls: [] });
});

it('leaves a call that the user asked to see as JSON', async () => {
  const prompt = 'Show me the JSON of a list_add call';
  expect(await answer(JSON_CALL, { prompt })).toMatchObject({ text: JSON_CALL, calls: [] });
});

it('streams plain words as they come', async () => {
  expect((await answer('It is Paris.')).pieces).toEqual(['It ', 'is ', 'Par', 'is.']);
});

it('makes each of several calls, and keeps the words after them', async () => {
  const { text, calls } = await answer(`${CALLS[0]}\n${CALLS[0]} Both are on their way.`);
  expect([text, calls]).toEqual([' Both are on their way.', [CALL, CALL]]);
});

it('makes a call once when the server both parses it and leaves it in the text', async () => {
  reply = { text: CALLS[0], toolCalls: [{ name: 'list_add', arguments: ARGUMENTS }] };
  expect(await streamed(model, { tools })).toMatchObject({ text: '', calls: [CALL] });
});

it.each([
  ['<tool_call>{"name": "invented", "arguments": {}}</tool_call>', 'invented', {}],
  ['{"name": "invented", "arguments": {}}', 'invented', {}],
  ['<tool_call>{"name": "list_add", "arguments": {"item": "mi', 'list_add', expect.any(String)],
  ['{"name": "list_add", "arguments": {"item": "mi', 'list_add', expect.any(String)],
])('passes %j on to be refused, and says none of it', async (written, name, input) => {
  expect(await answer(written)).toMatchObject({ text: '', calls: [[name, input]] });
});

it('fails for the moment on a call that names no tool', async () => {
  const { text, errors } = await answer('<tool_call>add some milk</tool_call>');
  expect([text, errors.map(isTransient)]).toEqual(['', [true]]);
});

it('says no call when no tool was offered', async () => {
  expect(await answer(`Hello.${CALLS[0]}`, { tools: undefined })).toMatchObject({ text: 'Hello.', calls: [] });
});

it('gives the same words and calls wherever the chunks are split', () => {
  const sift = (chunks) => {
    const splitter = createCallSplitter({ tools: ['list_add'], request: '' });
    return [chunks.map(splitter.push).join('') + splitter.end(), splitter.calls];
  };
  const texts = fc.array(fc.constantFrom(...CALLS, ...ANSWERS), { maxLength: 3 }).map((parts) => parts.join('\n'));
  const property = fc.property(texts, fc.integer({ min: 1, max: 12 }), (text, size) => {
    expect(sift(text.match(new RegExp(`.{1,${size}}`, 'gs')) ?? [])).toEqual(sift([text]));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
