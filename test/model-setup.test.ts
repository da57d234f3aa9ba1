import { afterAll, expect, test } from 'vitest';
import { testHome } from '#test/sayso';
import { startScriptedModel } from '#test/scripted-model';

const model = await startScriptedModel(({ body, tools }) => {
  if (body.model === 'retired') return { status: 404, message: 'model_not_found' };
  if (body.model === 'scripted') return { toolCalls: [{ name: 'greet', arguments: { greeting: 'Hello' } }] };
  return tools.length > 0 ? { status: 400, message: 'm does not support tools' } : 'Hello.';
});
afterAll(() => model.close());

const setup = (name) => testHome().run(['setup', '--model', name, '--base-url', model.url]);

test('setup warns of a model without tool support, and of no other', async () => {
  expect(await setup('m')).toMatchObject({ code: 0, stderr: expect.stringContaining('m has no tool support') });
  expect(await setup('scripted')).toMatchObject({ code: 0, stderr: expect.not.stringContaining('tool') });
});

test("setup names the server's own models when it lacks the one asked for", async () => {
  const { code, stderr } = await setup('retired');
  expect(code).toBe(1);
  expect(stderr).toContain('has no model "retired"');
  expect(stderr).toContain('Its models: scripted, m');
});
