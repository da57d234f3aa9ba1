import { expect, it } from 'vitest';
import { tempFolder } from '#test/folders';
import { startHub } from '#test/model-hub';
import { DEFAULT_LOCAL_MODEL, fetchWeights, localModelStatus } from './weights.ts';

it('names the ways forward when the hub refuses the default model', async () => {
  await startHub({});
  await expect(fetchWeights(DEFAULT_LOCAL_MODEL, { modelsDir: tempFolder() })).rejects.toThrow(
    /HTTP 403.*`sayso setup` connects a served model.*`sayso config set localModel HuggingFaceTB\/SmolLM2-135M-Instruct`/,
  );
});

it('reports a GGUF from the hub as cached once it is fetched', async () => {
  await startHub({ [DEFAULT_LOCAL_MODEL]: Buffer.from('GGUF') });
  const modelsDir = tempFolder();
  expect(localModelStatus(DEFAULT_LOCAL_MODEL, modelsDir).cached).toBe(false);
  const path = await fetchWeights(DEFAULT_LOCAL_MODEL, { modelsDir });
  expect(localModelStatus(DEFAULT_LOCAL_MODEL, modelsDir)).toEqual({ cached: true, path });
});

it('refuses another architecture before its weights download', async () => {
  const hub = await startHub({
    'a/b/config.json': Buffer.from('{"model_type":"gpt2"}'),
    'a/b/model.safetensors': Buffer.alloc(8),
  });
  await expect(fetchWeights('a/b', { modelsDir: tempFolder() })).rejects.toThrow(/cannot be converted.*model_type/);
  expect(hub.downloads).toHaveLength(1);
});

it.each(['model.gguf', './models/model.gguf', 'qwen', '/no/such/model.gguf'])(
  'refuses %s in a sentence',
  async (name) => {
    await expect(fetchWeights(name, { modelsDir: tempFolder() })).rejects.toThrow(/is not a model|does not exist/);
  },
);
