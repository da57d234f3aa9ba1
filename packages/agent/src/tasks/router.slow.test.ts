import { readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createEmbedder, DEFAULT_EMBEDDING_MODEL } from '#models/embedding/create';
import { defaultModelsDir } from '#models/files';
import { tempFolder } from '#test/folders';
import { createRouter } from './router.ts';

const embedder = createEmbedder({ modelsDir: defaultModelsDir(), model: DEFAULT_EMBEDDING_MODEL });
afterAll(() => embedder.close());

const lights = {
  name: 'lights',
  description: 'Control the lights',
  examples: ['turn on the lamp', 'dim the hall lights'],
};
const music = { name: 'music', description: 'Play music', examples: ['play some jazz', 'skip this song'] };
const weather = { name: 'weather', description: 'Give the weather forecast', examples: [] };
const tasks = [lights, music, weather];
const route = async (text, catalog = tasks) => (await createRouter({ tasks: catalog, embedder })).route(text);

async function embeddedBy(options) {
  const embedded = [];
  const embed = (texts) => {
    embedded.push(...texts);
    return embedder.embed(texts);
  };
  await createRouter({ tasks, ...options, embedder: { model: options.model ?? embedder.model, embed } });
  return embedded;
}

test('a request goes to the task whose examples it resembles', async () => {
  const found = await route('please dim the kitchen lights');
  expect(found).toMatchObject({ task: 'lights', confident: true, nearestExample: 'dim the hall lights' });
  expect(found.shortlist[0]).toBe('lights');
  expect(found.scores).toEqual(found.scores.toSorted((a, b) => b - a));
});

test.each([
  ['mach die Lampe im Flur an', 'lights'],
  ['pon una canción de rock', 'music'],
  ['quel temps fera-t-il demain', 'weather'],
])('examples in English serve %s', async (text, task) => {
  expect((await route(text)).task).toBe(task);
});

test('a description is enough', async () => {
  expect(await route("what's the weather forecast")).toMatchObject({ task: 'weather', confident: true });
});

test.each(['who wrote Hamlet?', 'how do vaccines work', '', '?!', 'x'.repeat(100_000)])(
  'a request for no task is not confident, however few tasks there are (%#)',
  async (text) => {
    for (const size of [1, 2, 3]) expect((await route(text, tasks.slice(0, size))).confident).toBe(false);
  },
);

test('an example is confident, unless two tasks have it', async () => {
  expect(await route('Skip this song.')).toMatchObject({ task: 'music', confident: true });
  expect((await route('skip this song', [music, { ...music, name: 'radio' }])).confident).toBe(false);
});

test('sharing only a script with the examples gives no confidence', async () => {
  const catalog = [{ name: 'свет', description: 'Управление светом', examples: ['включи свет на кухне'] }, music];
  expect((await route('сколько лет живут черепахи', catalog)).confident).toBe(false);
  expect((await route('включи свет на кухне пожалуйста', catalog)).confident).toBe(true);
});

test('an empty catalog is refused', async () => {
  await expect(createRouter({ tasks: [], embedder })).rejects.toMatchObject({ code: 'usage' });
});

test('only tasks that changed are embedded again, and the routes are the same from the cache', async () => {
  const cacheDir = tempFolder();
  expect(await embeddedBy({ cacheDir })).toHaveLength(7);
  expect(await embeddedBy({ cacheDir })).toEqual([]);
  expect(await embeddedBy({ cacheDir, tasks: [lights, { ...weather, examples: ['rain?'] }] })).toHaveLength(2);
  expect(await embeddedBy({ cacheDir, model: 'another/model' })).toHaveLength(7);
  expect(await (await createRouter({ tasks, embedder, cacheDir })).route('louder')).toEqual(await route('louder'));
});

test('a damaged or unusable cache only costs time', async () => {
  const cacheDir = tempFolder();
  await embeddedBy({ cacheDir });
  for (const file of readdirSync(cacheDir)) truncateSync(join(cacheDir, file), 1200);
  expect(await embeddedBy({ cacheDir })).toHaveLength(7);
  writeFileSync(join(cacheDir, 'file'), '');
  expect(await embeddedBy({ cacheDir: join(cacheDir, 'file') })).toHaveLength(7);
});

test('one task is found among a thousand', async () => {
  const many = Array.from({ length: 997 }, (_, i) => ({ name: `t${i}`, description: `Invoice ${i}`, examples: [] }));
  const found = await route('play some blues', [...many, ...tasks]);
  expect(found.task).toBe('music');
  expect(found.shortlist).toHaveLength(5);
});
