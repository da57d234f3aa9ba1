import { beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { builtinTool } from '#agent/index';
import { calling, type TestHost, testHost } from '#test/host';

const water = builtinTool({
  name: 'plant_water',
  description: 'Water a plant.',
  input: z.object({ plant: z.string(), litres: z.number().default(1) }),
  effect: 'change',
  run: async ({ plant, litres }, { language }) => ({ say: `${language}: ${plant}, ${litres}.` }),
});

const task = (sentences: string, executor = 'direct'): string =>
  `---\ndescription: Water plants\nexecutor: ${executor}\ntools: [plant_*]\nsentences:\n${sentences}\n---\nWater it.`;

let t: TestHost;
beforeAll(async () => {
  t = await testHost('embedded', [water]);
});

test.each([false, true])('a pending request and its language outlast the turn (private: %s)', async (isPrivate) => {
  t.script({});
  const first = await t.ask('Stell einen Teetimer', { private: isPrivate });
  expect(first.reply).toBe('Für wie lange?');
  const second = await t.ask('3 min', { conversationId: first.conversationId });
  expect(second).toMatchObject({ reply: 'Tee-Timer, 3 Minuten, ab jetzt.', modelCalls: 0 });
  expect((await t.ask('cancel the Tee timer')).reply).toBe('Cancelled the Tee timer.');
});

test("a question about a model's call is answered with no model", async () => {
  t.script({ execute: [calling('timer_start', { name: 'loaf' }), 'For how long?'] });
  await t.ask('I should keep an eye on the loaf with one of those countdown things', { task: 'timer' });
  expect(await t.ask('forty minutes')).toMatchObject({
    reply: 'Loaf timer, forty minutes, starting now.',
    modelCalls: 0,
  });
});

test("a task's own sentences call its tool with no model, in each of their languages", async () => {
  t.writeTask(
    'plants',
    task(`  en:
    plant_water: |
      water the {plant:name} [with {litres:number} litre[s]]
      drown the {plant:name} {litres=10}
  de:
    plant_water: gieß[e] (den|die|das) {plant:name}`),
  );
  t.script({ execute: ['No.'] });
  for (const [request, reply] of [
    ['Please water the fern with two and a half litres.', 'en: fern, 2.5.'],
    ['drown the cactus', 'en: cactus, 10.'],
    ['Gieß bitte den Farn', 'de: Farn, 1.'],
  ]) {
    expect(await t.ask(request)).toMatchObject({ task: 'plants', reply, modelCalls: 0 });
  }
  expect(await t.host.catalogs.current().understand('water the fern if it is dry')).toBeUndefined();
});

test('of two tasks with sentences for one tool, the one whose sentence it is takes the request', async () => {
  t.writeTask('herbs', task('  en:\n    plant_water: mist the {plant:name}'));
  t.writeTask('trees', task('  en:\n    plant_water: soak the {plant:name}'));
  expect(await t.ask('mist the basil')).toMatchObject({ task: 'herbs', reply: 'en: basil, 1.' });
  expect(await t.ask('soak the oak')).toMatchObject({ task: 'trees', reply: 'en: oak, 1.' });
  expect(await t.ask('soak the elm and mist the mint')).toMatchObject({ task: 'trees', modelCalls: 0 });
});

test.each([
  [task('  en:\n    plant_water: water it', 'model'), 'need "executor: direct"'],
  [task('  xx:\n    plant_water: water it'), 'has the language "xx"'],
  [task('  en:\n    timer_cancel: water it'), 'not among "tools"'],
  [task('  en:\n    plant_water: water (it'), 'does not close a ('],
  [task('  en:\n    plant_water: water {plant}'), 'no slot or rule "plant"'],
  [task('  en:\n    plant_water: "[water] {plant:text}"'), 'needs a word of its own'],
  [
    task('  en:\n    plant_water: water it {plnt=fern}'),
    '"plnt", which plant_water does not take. It takes plant, litres.',
  ],
  [
    task('  en:\n    plant_water: water with {litres:text}'),
    'gives text for "litres", where plant_water needs a number',
  ],
  [task('  en:\n    plant_water: water {plant+:name}'), 'gives a list for "plant", where plant_water needs text'],
  [task('  - water it'), 'must have languages'],
])('a task file with bad sentences is set aside: %#', (text, problem) => {
  t.writeTask('broken', text);
  expect(t.host.catalogs.setAside()).toMatchObject([{ problem: expect.stringContaining(problem) }]);
});
