import { expect, test } from 'vitest';
import { tempFolder } from '#test/folders';
import { exampleVectors } from './example-vectors.ts';

const vectorOf = (text) => Float32Array.of(Math.cos(Number(text)), Math.sin(Number(text)));
const embedder = { model: 'angles', embed: async (texts) => texts.map(vectorOf) };

test('many new examples show progress and keep their groups, and cached ones show none', async () => {
  const groups = Array.from({ length: 200 }, (_, n) => Array.from({ length: 1 + (n % 5) }, (_, i) => `${n}.${i}`));
  const seen = [];
  const options = { groups, embedder, cacheDir: tempFolder(), onProgress: (progress) => seen.push(progress) };
  const wanted = groups.map((texts) => texts.map(vectorOf));
  expect(await exampleVectors(options)).toEqual(wanted);
  expect(seen.length).toBeGreaterThan(1);
  expect(seen.splice(0).at(-1)).toMatchObject({ done: 600, total: 600 });
  expect(await exampleVectors(options)).toEqual(wanted);
  expect(seen).toEqual([]);
});
