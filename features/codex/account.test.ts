import { expect, test } from 'vitest';
import { settingsSchema } from '#protocol/settings';
import { chooseAccount } from './account.ts';
import { settings as ofCodex } from './settings.ts';

const baseUrl = 'http://localhost:11434/v1';
const choose = (settings: object, taskModel?: string) =>
  chooseAccount(settingsSchema.extend(ofCodex).parse(settings), taskModel);

test.each([
  {},
  { apiKey: 'stray' },
  { model: 'claude-x', anthropicKey: 'key' },
  { model: 'google:x', baseUrl },
  { model: 'llama', baseUrl },
  { model: 'llama', baseUrl, api: 'responses' },
  { model: 'gpt-x', apiKey: 'key', codexAccount: 'login' },
])('%j leaves Codex to its login and its own choice of model', (settings) => {
  expect(choose(settings)).toEqual({});
});

test("a task's model does not make a stray key count", () => {
  expect(choose({ apiKey: 'stray' }, 'gpt-x')).toEqual({ model: 'gpt-x' });
});

test("Codex shares Sayso's server when told to, with the most particular model", () => {
  const settings = { model: 'general', baseUrl, apiKey: 'key', codexAccount: 'server' };
  expect(choose(settings)).toEqual({ model: 'general', endpoint: { url: baseUrl, key: 'key' } });
  expect(choose({ ...settings, codexModel: 'coder' }).model).toBe('coder');
  expect(choose({ ...settings, codexModel: 'coder' }, 'own').model).toBe('own');
});

test.each([undefined, 'https://api.openai.com/v1'])("Codex shares Sayso's OpenAI key with the base URL %s", (url) => {
  expect(choose({ model: 'gpt-x', apiKey: 'key', baseUrl: url }).endpoint?.key).toBe('key');
});

test("a server of Codex's own never gets the key of Sayso's", () => {
  const account = choose({ model: 'gpt-x', apiKey: 'key', codexUrl: baseUrl, codexModel: 'coder' });
  expect(account.endpoint).toEqual({ url: baseUrl, key: '' });
});

test('a server with no model for it is refused', () => {
  expect(() => choose({ codexUrl: baseUrl })).toThrow(/Set `codexModel`/);
});
