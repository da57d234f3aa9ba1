import { readdirSync, readFileSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { settingsSchema } from '#protocol/settings';
import { tempFolder } from '#test/folders';
import { startHub } from '#test/model-hub';
import { fetchWeights, localModelStatus } from './weights.ts';

vi.mock('node:fs/promises', { spy: true });

const DEFAULT = settingsSchema.parse({}).localModel;
const PUBLISHED = 'ggml-org/SmolLM3-3B-GGUF/SmolLM3-Q4_K_M.gguf';
const json = (value) => Buffer.from(JSON.stringify(value));

function safetensors(name) {
  const header = json({ [name]: { dtype: 'BF16', shape: [2, 256], data_offsets: [0, 1024] } });
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer), header, Buffer.alloc(1024, 60)]);
}

const sizes = ['max_position_embeddings', 'hidden_size', 'intermediate_size', 'num_hidden_layers', 'vocab_size'];
const heads = { num_attention_heads: 1, num_key_value_heads: 1, bos_token_id: 0, eos_token_id: 1, rms_norm_eps: 1 };
const publisher = Object.fromEntries(
  Object.entries({
    'config.json': json({ model_type: 'smollm3', ...heads, ...Object.fromEntries(sizes.map((name) => [name, 2])) }),
    'tokenizer.json': json({
      pre_tokenizer: { pretokenizers: [{ type: 'Digits' }, { type: 'ByteLevel' }] },
      added_tokens: [],
      model: { vocab: { a: 0, b: 1 }, merges: [] },
    }),
    'tokenizer_config.json': json({}),
    'chat_template.jinja': Buffer.from('the template'),
    'model.safetensors.index.json': json({ weight_map: { a: '1.safetensors', b: '2.safetensors' } }),
    '1.safetensors': safetensors('model.embed_tokens.weight'),
    '2.safetensors': safetensors('model.layers.0.mlp.up_proj.weight'),
  }).map(([path, bytes]) => [`${DEFAULT}/${path}`, bytes]),
);

it('says what to do when the hub has the default model in neither form', async () => {
  await startHub({});
  await expect(fetchWeights(DEFAULT, { modelsDir: tempFolder() })).rejects.toThrow(
    /HTTP 403.*another model in Settings/,
  );
});

it.each([DEFAULT, PUBLISHED])('takes the published GGUF for %s, and then reports it as cached', async (name) => {
  const hub = await startHub({ ...publisher, [PUBLISHED]: Buffer.from('GGUF') });
  const modelsDir = tempFolder();
  expect(localModelStatus(name, modelsDir).cached).toBe(false);
  const path = await fetchWeights(name, { modelsDir });
  expect([localModelStatus(name, modelsDir), hub.downloads.length]).toEqual([{ cached: true, path }, 1]);
});

it("converts the publisher's weights when the hub refuses the GGUF, shows progress, and keeps only the result", async () => {
  await startHub(publisher);
  const [modelsDir, progress] = [tempFolder(), []];
  const path = await fetchWeights(DEFAULT, { modelsDir, onProgress: (step) => progress.push(step) });
  expect(readFileSync(path, 'latin1')).toMatch(/^GGUF.*smollm3.*the template.*token_embd.*blk\.0\.ffn_up/s);
  expect(progress.at(-1)).toMatchObject({ label: `Converting ${DEFAULT}`, done: 100, total: 100 });
  expect(readdirSync(join(modelsDir, DEFAULT)).filter((name) => name.endsWith('.safetensors'))).toEqual([]);
});

it('downloads nothing to a disk that has no room for it', async () => {
  const hub = await startHub({ [PUBLISHED]: Buffer.from('GGUF') });
  statfs.mockResolvedValueOnce({ bavail: 1, bsize: 1e8 });
  await expect(fetchWeights(DEFAULT, { modelsDir: tempFolder() })).rejects.toThrow(/needs 0.2 GB.*0.1 GB free/);
  expect(hub.downloads).toEqual([]);
});

it('asks for a default model by its commit', async () => {
  const hub = await startHub(publisher);
  await fetchWeights(DEFAULT, { modelsDir: tempFolder() });
  expect(hub.revisions[`${DEFAULT}/1.safetensors`]).toMatch(/^[0-9a-f]{40}$/);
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
