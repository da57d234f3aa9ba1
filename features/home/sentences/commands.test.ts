import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import type { Command, PreviousExchange } from '#agent/index';
import { languages } from '#language/files';
import { readerFor } from '../test/reader.ts';
import { rememberedHome } from '../test/remembered-home.ts';
import { DIMMABLE, entity, SAMPLE_HOME } from '../test/sample-home.ts';

const home = rememberedHome({
  ...SAMPLE_HOME,
  entities: [
    ...SAMPLE_HOME.entities,
    entity('scene', 'Movie Night', undefined, undefined, { entity_id: ['light.ceiling'] }),
    entity('script', 'Unreadable', undefined, 'off'),
  ],
});
const { read, grammar } = readerFor(home);

/** In the notation of `commands.yaml`. */
function written(command?: Command): string {
  if (!command) return 'model';
  if ('question' in command) return 'asks';
  return command.calls
    .map(({ tool, arguments: { entities = [], of: _, ...rest } }) => {
      const ids = (entities as string[]).map((id) => id.split('.')[1]);
      return [{ home_open: '!', home_state: '?' }[tool], ...Object.values(rest), ...ids]
        .filter((part) => part !== undefined)
        .join(' ');
    })
    .join('; ');
}

async function converse(line: string): Promise<Command | undefined> {
  const [, room, said = ''] = /^(?:@(.+?), )?(.*)$/.exec(line) ?? [];
  let [command, previous]: [Command?, PreviousExchange?] = [];
  for (const request of said.split(' >> ')) {
    command = await read(request, { room, previous });
    previous = { request, reply: '', calls: [], ...command };
  }
  return command;
}

const cases: Record<string, Record<string, string[]>> = parse(
  readFileSync(new URL('commands.yaml', import.meta.url), 'utf8'),
);

describe.each(Object.entries(cases))('%s', (_, byMeaning) => {
  const rows = Object.entries(byMeaning).flatMap(([meaning, lines]) => lines.map((line) => [line, meaning] as const));
  test.each(rows)('%s', async (line, meaning) => expect(written(await converse(line))).toBe(meaning));
});

test.each(languages())('the templates in %s are well formed', (language) => {
  expect(() => grammar.check(language)).not.toThrow();
});

test('with no home, a sentence that is plainly about one reaches the tool, unless a server may run the devices', async () => {
  for (const request of ['turn on the kitchen lights', 'schalte das Licht im Flur aus', 'is the garage door open?']) {
    expect(await readerFor().read(request)).toMatchObject({ calls: [{ arguments: { device: expect.any(String) } }] });
    expect(await readerFor(undefined, true).read(request)).toBeUndefined();
  }
  for (const request of ['pause', 'open the window', 'what is the temperature', 'stop the music', 'turn off the alarm'])
    expect(await readerFor().read(request)).toBeUndefined();
});

test('"the heating" is no more the one that is named like a heater than any other', async () => {
  const entities = [
    ...SAMPLE_HOME.entities,
    entity('climate', 'Old Radiator', 'one', 'heat', { supported_features: [1, 128] }),
  ];
  const two = readerFor(rememberedHome({ ...SAMPLE_HOME, entities }));
  for (const request of [
    'set the heating to 22',
    'mach die Heizung aus',
    'pon la calefacción a 22',
    'éteins le chauffage',
  ])
    expect(written(await two.read(request, { room: 'Kitchen' }))).toBe('asks');
  expect(written(await two.read('set the heating to 22', { room: 'Living Room' }))).toBe('set 22 thermostat');
  expect(written(await two.read('set the radiator to 22'))).toBe('set 22 old_radiator');
});

test("a part of a room's name means the room, but a stray word of it switches nothing", async () => {
  const areas = [{ id: 'deck', name: 'Sun Deck' }];
  const deck = readerFor(rememberedHome({ areas, entities: [entity('light', 'Lantern', 'deck', 'on', DIMMABLE)] }));
  const said = ['dim the deck to 10%', 'turn off the deck', 'turn off the outside lights', 'turn off the sun'];
  const meant = await Promise.all(said.map(async (request) => written(await deck.read(request))));
  expect(meant).toEqual(['set 10 lantern', 'off lantern', 'off lantern', 'model']);
});

test('a lone "stop" halts the blind that was just set moving, and nothing that stands still', async () => {
  const calls = [{ tool: 'home_control', arguments: { action: 'open', entities: ['cover.blind'] } }];
  const stop = async (state: string): Promise<string> => {
    const { read } = readerFor(rememberedHome({ entities: [entity('cover', 'Blind', undefined, state)] }));
    return written(await read('stop', { previous: { request: '', reply: '', calls } }));
  };
  expect([await stop('opening'), await stop('open')]).toEqual(['stop blind', 'model']);
});

test('a whole name means that device alone, whatever else the home has and wherever it is heard', async () => {
  const name = fc.tuple(
    fc.constantFrom('Desk', 'Wall', 'Big', 'Kitchen', 'Bedroom 1'),
    fc.constantFrom('Light', 'Lamp', 'Fan', 'Strip', 'Light Strip'),
  );
  const device = fc.record({
    name: name.map((words) => words.join(' ')),
    domain: fc.constantFrom('light', 'switch', 'fan'),
    area: fc.constantFrom('kitchen', 'one', 'yard'),
  });
  const devices = fc.uniqueArray(device, { selector: ({ name }) => name, minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(devices, fc.constantFrom(undefined, 'Kitchen', 'Backyard'), async (all, room) => {
      const entities = all.map(({ domain, name, area }) => entity(domain, name, area, 'on'));
      const command = await readerFor(rememberedHome({ areas: SAMPLE_HOME.areas, entities })).read(
        `turn off the ${all[0]?.name}`,
        { room },
      );
      expect(command).toMatchObject({ calls: [{ arguments: { action: 'off', entities: [entities[0]?.id] } }] });
    }),
    { seed: 20, numRuns: 40 },
  );
});
