import { expect, test } from 'vitest';
import { changesFor, choiceFor } from './model-choice.ts';

const URL = 'http://localhost:8080/v1';
const shown = (model = null, baseUrl = null) => ({
  model: { value: model },
  baseUrl: { value: baseUrl },
  localModel: { value: 'small' },
});

test.each([
  [null, null, 'local', 'small'],
  ['gpt-5-mini', null, 'openai', 'gpt-5-mini'],
  ['claude-x', null, 'anthropic', 'claude-x'],
  ['claude-x', URL, 'server', 'claude-x'],
  ['google:gemini-x', URL, 'google', 'gemini-x'],
])('the model %s at %s shows as %s', (model, baseUrl, provider, name) => {
  expect(choiceFor(shown(model, baseUrl))).toMatchObject({ provider, name });
});

test.each([
  ['openai', { model: 'm', baseUrl: null, api: null, apiKey: 'k' }],
  ['anthropic', { model: 'anthropic:m', anthropicKey: 'k' }],
  ['google', { model: 'google:m', googleKey: 'k' }],
  ['server', { model: 'm', baseUrl: URL, apiKey: 'k' }],
  ['local', { model: 'local', localModel: 'm' }],
])('choosing %s stores its key under its own name, and no other', (provider, changes) => {
  expect(changesFor({ provider, name: 'm', baseUrl: URL, key: 'k' }, shown('old', URL))).toEqual(changes);
});

test('an empty key field keeps the stored key', () => {
  expect(changesFor(choiceFor(shown('m', URL)), shown('m', URL))).toEqual({ model: 'm', baseUrl: URL });
});
