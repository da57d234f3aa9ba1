import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { tempFolder } from '#test/folders';
import { defaultModelsDir } from '../files.ts';
import { createEmbedder, DEFAULT_EMBEDDING_MODEL, embeddingStatus } from './create.ts';
import { dot } from './vector.ts';

const EXPORTED = 'Xenova/all-MiniLM-L6-v2';
const embedder = createEmbedder({ modelsDir: defaultModelsDir(), model: DEFAULT_EMBEDDING_MODEL });
afterAll(() => embedder.close());

test('texts that mean the same are near each other', async () => {
  const [a, b, c] = await embedder.embed(['how cold is it outside', "what's the temperature", 'add milk to my list']);
  expect(dot(a, b)).toBeGreaterThan(dot(a, c) + 0.3);
});

test.each(['wie kalt ist es draußen', '¿qué temperatura hace fuera?', 'quelle température fait-il dehors'])(
  'a meaning is kept across languages: %s',
  async (text) => {
    const [a, b, c] = await embedder.embed([text, 'how cold is it outside', 'add milk to my list']);
    expect(dot(a, b)).toBeGreaterThan(dot(a, c) + 0.3);
  },
);

test('a model that its publisher exported to ONNX is used as it is', async () => {
  const other = createEmbedder({ modelsDir: defaultModelsDir(), model: EXPORTED });
  const [a, b, c] = await other.embed(['how cold is it', "what's the temperature", 'add milk']).finally(other.close);
  expect(dot(a, b)).toBeGreaterThan(dot(a, c) + 0.3);
});

test('any text gives a unit vector', async () => {
  const vectors = await embedder.embed(['', ' ', '\0\ud83d', '备用钥匙', 'word '.repeat(100_000)]);
  expect(vectors.map((vector) => dot(vector, vector).toFixed(4))).toEqual(Array(5).fill('1.0000'));
});

test('a vector does not depend on the texts embedded with it', async () => {
  const [alone] = await embedder.embed(['set a timer']);
  const [, together] = await embedder.embed(['A much longer text, with 1234 OTHER words!', 'set a timer']);
  expect(together).toEqual(alone);
});

test('a request is embedded once, even when one of its callers gives up', async () => {
  const controller = new AbortController();
  const abandoned = embedder.embed(['once'], { signal: controller.signal });
  const both = Promise.all([embedder.embed(['once']), embedder.embed(['once'])]);
  controller.abort();
  await expect(abandoned).rejects.toMatchObject({ name: 'AbortError' });
  const [[first], [second]] = await both;
  expect(first).toBe(second);
});

test('background work waits for a later call', async () => {
  const texts = (count) => Array.from({ length: count }, (_, i) => `text ${i}`);
  const background = embedder.embed(texts(200), { background: true }).then(() => 'background');
  const urgent = embedder.embed(texts(250)).then(() => 'urgent');
  expect(await Promise.race([background, urgent])).toBe('urgent');
  await background;
});

test('work that is shared between cores gives the same vectors in the same order', async () => {
  const texts = Array.from({ length: 41 }, (_, i) => `text ${i}`);
  expect(await embedder.embed(texts, { parallel: true })).toEqual(await embedder.embed(texts));
});

test('the status says which files are missing', async () => {
  await embedder.embed([]);
  expect(embeddingStatus(DEFAULT_EMBEDDING_MODEL, defaultModelsDir())).toEqual({ ready: true, missing: [] });
  expect(embeddingStatus(DEFAULT_EMBEDDING_MODEL, tempFolder()).ready).toBe(false);
  expect(embeddingStatus(EXPORTED, tempFolder()).missing).toHaveLength(3);
});

test('a damaged model is named', async () => {
  const model = tempFolder();
  mkdirSync(join(model, 'onnx'));
  for (const path of embeddingStatus(model, model).missing) writeFileSync(path, 'damaged');
  const broken = createEmbedder({ modelsDir: model, model });
  await expect(broken.embed(['a'])).rejects.toMatchObject({ code: 'model', message: expect.stringContaining(model) });
  await broken.close();
});
