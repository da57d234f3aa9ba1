import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { tempFolder } from '#test/folders';
import { startScriptedModel } from '#test/scripted-model';
import { createLanguageModels } from './models.ts';
import { askStructured } from './structured.ts';

const models = createLanguageModels({ modelsDir: tempFolder() });
afterAll(() => models.close());

const formatOf = ({ body }) => (body.response_format ?? body.text?.format)?.type ?? 'text';

describe.each(['chat', 'responses'])('a structured answer over %s', (api) => {
  async function serve(script) {
    const server = await startScriptedModel(script);
    onTestFinished(() => server.close());
    const usages = [];
    const ask = async () =>
      askStructured({
        model: await models.resolve({ model: 'm', baseUrl: server.url, api, localModel: '' }),
        schema: z.object({ pass: z.boolean() }),
        instructions: 'Judge.',
        prompt: 'Well?',
        onCall: (usage) => usages.push(usage),
      });
    return { requests: server.requests, ask, usages };
  }

  it.each([
    [[], 400, ['json_schema', 'json_schema']],
    [['json_object'], 400, ['json_schema', 'json_schema']],
    [['json_schema'], 400, ['json_schema', 'json_object', 'json_object']],
    [['json_schema'], 500, ['json_schema', 'json_object', 'json_object']],
    [['json_schema', 'json_object'], 422, ['json_schema', 'json_object', 'text', 'text']],
  ])('remembers what works when %j is refused with %i', async (refused, status, asked) => {
    const { requests, ask, usages } = await serve((request) =>
      refused.includes(formatOf(request)) ? { status, message: 'Bad response_format' } : '{"pass":true}',
    );
    expect([await ask(), await ask()]).toEqual([{ pass: true }, { pass: true }]);
    expect(requests.map(formatOf)).toEqual(asked);
    expect(usages).toHaveLength(asked.length);
  });

  it.each(['Sure:\n```json\n{"pass": false}\n```', 'Maybe {"pass":true}?</think>{"pass":false}'])(
    'is found in %j',
    async (reply) => {
      const { ask, requests } = await serve(() => reply);
      expect(await ask()).toEqual({ pass: false });
      expect(requests[0].system).toContain('"pass":{"type":"boolean"}');
    },
  );

  it.each(['', 'pass', '{"pass":"true"}', '{"pass":tr', '{"pass":true} or {"pass":false}', '<think>{"pass":true}'])(
    'is never read from %j',
    async (reply) => {
      const { ask } = await serve(() => reply);
      await expect(ask()).rejects.toMatchObject({ code: 'model', message: expect.stringMatching(/could not be read/) });
    },
  );

  it('fails with the cause when the server fails, without trying other formats', async () => {
    const { ask, requests } = await serve(() => ({ status: 500, message: 'Out of memory' }));
    await expect(ask()).rejects.toThrow(/Out of memory/);
    expect(requests).toHaveLength(1);
  });
});
