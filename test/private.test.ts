import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { testHome } from '#test/sayso';
import { startScriptedModel } from '#test/scripted-model';

let model;
let home;
beforeAll(async () => {
  model = await startScriptedModel(({ lastUser }) => (lastUser.includes('quokkafruit') ? 'Try wombatberry.' : 'Fine.'));
  home = testHome({ SAYSO_MODEL: 'scripted', OPENAI_BASE_URL: model.url });
});
afterAll(() => model.close());

const ask = async (text, ...flags) => (await home.run(['ask', text, '--json', ...flags])).lines[0];
const filesHolding = (word) =>
  readdirSync(home.dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => readFileSync(path).includes(word));

test('a private conversation has its own follow-ups, and leaves no text in the home', async () => {
  const ordinary = await ask('tell me about numbatnuts', '--task', 'converse');
  const first = await ask('what goes with quokkafruit', '--task', 'converse', '--private');
  expect(first).toMatchObject({ status: 'completed', reply: 'Try wombatberry.', sessionId: ordinary.sessionId });
  expect(await ask('what is 86753091 plus 1', '--private')).toMatchObject({
    conversationId: first.conversationId,
    receipts: [{ status: 'succeeded' }],
  });
  await ask('and why is that', '--task', 'converse', '--private');
  expect(JSON.stringify(model.requests.at(-1).messages)).toContain('wombatberry');
  expect((await ask('start a new conversation', '--private')).reply).toMatch(/private, so I stay/);

  expect((await ask('go on', '--task', 'converse')).conversationId).toBe(ordinary.conversationId);
  expect(JSON.stringify(model.requests.at(-1).messages)).not.toContain('wombatberry');
  const refused = await home.run(['ask', 'quokkafruit', '--private', '--conversation', ordinary.conversationId]);
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('is not private')]);

  await home.stop();
  expect(filesHolding('numbatnuts')).not.toEqual([]);
  expect(['quokkafruit', 'wombatberry', '86753091'].flatMap(filesHolding)).toEqual([]);
});
